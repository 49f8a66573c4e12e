#pragma once

/// What the keys of a `RowLibrary`'s rows are, or begin with.
namespace noughts::row_key {

inline constexpr const char* meta = "meta";
inline constexpr const char* profile = "profile:";
inline constexpr const char* game = "game:";
inline constexpr const char* tree = "tree:";
inline constexpr const char* renamed = "renamed:";
inline constexpr const char* online = "online:";

}  // namespace noughts::row_key
