#include <utility>

#include "library/data_json.hpp"
#include "library/rows/row_keys.hpp"
#include "library/rows/row_tables.hpp"
#include "library/sort_keys.hpp"

namespace noughts {

std::optional<StoredProfile> RowTables::find_profile(const std::string& name) {
  const std::string key = row_key::profile + name;
  const std::string* text = find_row(key);
  if (text == nullptr) return std::nullopt;
  auto stored = read_object(*text, read_profile);
  if (stored && stored->name == name) return std::move(*stored);
  damaged_.insert(key);
  return std::nullopt;
}

StoredProfile RowTables::profile(const std::string& name) {
  return find_profile(name).value_or(StoredProfile{name});
}

void RowTables::put_profile(const StoredProfile& profile) {
  const std::string key = row_key::profile + profile.name;
  if (find_row(key) != nullptr && !find_profile(profile.name)) {
    blocking_ = key;
  } else {
    put_row(key, dump(json_of(profile)));
  }
}

std::vector<Score> RowTables::ranking(std::int64_t limit, std::int64_t offset) {
  std::vector<Score> scores;
  if (limit == 0) return scores;
  std::vector<Score> by_name;
  SortKeys order;
  for (const std::string& name : keys_after(row_key::profile)) {
    const auto found = points(name);
    if (!found) continue;
    order.emplace_back(-*found, std::ssize(by_name));
    by_name.push_back({name, *found});
  }
  for (const std::int64_t index : in_order(std::move(order))) {
    if (std::ssize(scores) == limit) break;
    if (offset-- <= 0) scores.push_back(by_name[static_cast<std::size_t>(index)]);
  }
  return scores;
}

std::optional<int> RowTables::points(const std::string& name) {
  const auto found = find_profile(name);
  return found ? std::optional(found->points) : std::nullopt;
}

void RowTables::set_points(const std::string& name, int points) {
  StoredProfile changed = profile(name);
  changed.points = points;
  put_profile(changed);
}

void RowTables::replace_name(const std::string& name, const std::string& new_name) {
  StoredProfile renamed = profile(name);
  put_row(row_key::profile + name, std::nullopt);
  if (!new_name.empty()) {
    renamed.name = new_name;
    put_profile(renamed);
  }
  for (const std::string& rival_name : keys_after(row_key::profile)) {
    auto rival = find_profile(rival_name);
    if (!rival) continue;
    for (Tally& tally : std::exchange(rival->tallies, {})) {
      if (tally.opponent.name == name) tally.opponent.name = new_name;
      add_tally(rival->tallies, tally);
    }
    put_profile(*rival);
  }
  replace_name_in_games(name, new_name);
  std::set<std::string> former_names = keys_after(row_key::renamed);
  std::erase_if(former_names, [&](const std::string& one) { return new_name_of(one) != name; });
  former_names.insert(name);
  const auto row =
      new_name.empty() ? std::nullopt : std::optional(dump(start_object("to", new_name, 1)));
  for (const std::string& former : former_names) put_row(row_key::renamed + former, row);
}

std::optional<std::string> RowTables::new_name_of(const std::string& name) {
  return text_in_row(row_key::renamed + name, "to");
}

std::vector<Tally> RowTables::tallies(const std::string& name) { return profile(name).tallies; }

void RowTables::add_results(const std::string& name, std::span<const Tally> more) {
  StoredProfile changed = profile(name);
  for (const Tally& tally : more) add_tally(changed.tallies, tally);
  put_profile(changed);
}

std::set<std::string> RowTables::solved(const std::string& name) { return profile(name).solved; }

void RowTables::add_solved(const std::string& name, const std::set<std::string>& exercises) {
  StoredProfile changed = profile(name);
  changed.solved.insert(exercises.begin(), exercises.end());
  put_profile(changed);
}

Avatar RowTables::avatar(const std::string& name) { return profile(name).avatar; }

void RowTables::set_avatar(const std::string& name, const Avatar& avatar) {
  StoredProfile changed = profile(name);
  changed.avatar = avatar;
  put_profile(changed);
}

}  // namespace noughts
