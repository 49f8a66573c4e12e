#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/result.hpp"

/// Characters that cannot be seen must neither make a name nor tell two names apart.
namespace noughts {

inline constexpr std::size_t longest_nickname = 20;

/// The nickname as it is kept: trimmed and in NFC.
Result<std::string> parse_nickname(std::string_view text);

/// The same, but no text at all is an unnamed person's empty name.
Result<std::string> parse_optional_nickname(std::string_view text);

/// As much of a name from another program's file as makes a nickname; perhaps nothing.
std::string salvage_nickname(std::string_view text);

/// A name from a database or a file. Unlike a new one it keeps what cannot be seen, since an
/// earlier release let that in.
Result<std::string> parse_kept_nickname(std::string_view text);

}  // namespace noughts
