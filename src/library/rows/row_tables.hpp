#pragma once

#include <string_view>

#include "library/player_data.hpp"
#include "library/rows/row_library.hpp"
#include "library/tables.hpp"

namespace noughts {

/// Sets the row, or erases it if there is no `text`.
void assign_row(Rows& rows, const std::string& key, const std::optional<std::string>& text);

/// The format of a `RowLibrary`'s rows. It changes them in place, and remembers what they were.
class RowTables final : public Tables {
 public:
  explicit RowTables(Rows& rows) : rows_(&rows) {}

  static bool are_too_new(const Rows& rows);

  /// The rows that were changed, as they were before.
  const Rows& replaced_rows() const { return replaced_; }
  /// Those that were needed and could not be read.
  const std::set<std::string>& damaged_rows() const { return damaged_; }
  /// A damaged row that should have been changed, so that the transaction must be undone.
  const std::optional<std::string>& blocking_row() const { return blocking_; }

  std::vector<Score> ranking(std::int64_t limit, std::int64_t offset) override;
  std::optional<int> points(const std::string& name) override;
  void set_points(const std::string& name, int points) override;
  void replace_name(const std::string& name, const std::string& new_name) override;
  std::optional<std::string> new_name_of(const std::string& name) override;
  std::vector<Tally> tallies(const std::string& name) override;
  void add_results(const std::string& name, std::span<const Tally> more) override;
  std::set<std::string> solved(const std::string& name) override;
  void add_solved(const std::string& name, const std::set<std::string>& exercises) override;
  Avatar avatar(const std::string& name) override;
  void set_avatar(const std::string& name, const Avatar& avatar) override;

  std::optional<GameFacts> find_facts(GameId id) override;
  std::optional<SavedGame> find_game(GameId id) override;
  std::vector<StoredGame> games_before(GameId before, int limit, Shelf shelf) override;
  void visit_outlines(const std::optional<Ruleset>& rules, const OutlineVisitor& visit) override;
  std::vector<StoredGame> unfinished(const std::optional<std::string>& name, int limit) override;
  std::vector<GameFacts> against_computers(const std::string& name, const Ruleset& rules,
                                           int limit) override;
  std::int64_t reserve_recencies(std::int64_t count) override;
  GameId put_game(const GameFacts& facts, std::span<const Move> moves,
                  std::size_t stored_moves) override;
  void erase_game(GameId id) override;
  std::string tree(GameId id) override;
  void set_tree(GameId id, const std::string& text) override;

  std::set<std::string> online_ids() override;
  bool add_online_id(const std::string& id) override;

 private:
  static constexpr GameId highest_game_id = 9'999'999'999;

  struct Counters {
    GameId last_game = 0;
    std::int64_t last_recency = 0;
  };

  const std::string* find_row(const std::string& key) const;
  std::optional<std::string> text_in_row(const std::string& key, const char* member);
  /// The rest of each key that begins with `prefix`.
  std::set<std::string> keys_after(std::string_view prefix) const;
  void put_row(const std::string& key, const std::optional<std::string>& text);

  Counters counters();
  void put_counters(Counters counters);
  std::optional<StoredProfile> find_profile(const std::string& name);
  /// An empty one if there is none.
  StoredProfile profile(const std::string& name);
  void put_profile(const StoredProfile& profile);
  std::optional<StoredGame> find_stored(GameId id);
  void replace_name_in_games(const std::string& name, const std::string& new_name);
  /// The games whose rows hold each of `texts`, by the number under `key` and then by id, the
  /// highest first. It parses nothing, so the caller must check each game that it takes.
  std::vector<GameId> likely_games(std::initializer_list<std::string_view> texts,
                                   std::string_view key) const;

  Rows* rows_;
  Rows replaced_;
  std::set<std::string> damaged_;
  std::optional<std::string> blocking_;
};

}  // namespace noughts
