#pragma once

#include <span>

#include "json/fields.hpp"
#include "library/player_data.hpp"

/// Profiles and games as JSON, the same in a library's rows and in the data file.
namespace noughts {

/// In a whole data file, since SQLite keeps a row for each.
inline constexpr int most_results = 1'000'000;
Message too_many_results();

Json json_of(const StoredProfile& profile);
StoredProfile read_profile(const Fields& fields);

/// Without its id and revision.
Json json_of(const GameFacts& facts, std::span<const Move> moves);
/// Complains of a game that breaks the rules.
StoredGame read_stored_game(const Fields& fields);

/// Whether it is fit to keep as an id or a setting: short, printable and not empty.
bool is_plain_id(std::string_view id);
Json json_of(const std::set<std::string>& ids);
std::set<std::string> read_ids(const Fields& fields, std::string_view key);

}  // namespace noughts
