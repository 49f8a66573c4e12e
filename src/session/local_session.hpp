#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "session/plan.hpp"
#include "session/session.hpp"

namespace noughts {

/// A series on this machine. Each step is saved before it is reported. When saving fails it says so
/// once, plays on, and catches up if a later save succeeds.
class LocalSession final : public Session {
 public:
  LocalSession(Storage& storage, const Plan& plan, Random random);
  /// Continues an unfinished game, and its series.
  LocalSession(Storage& storage, SavedGame saved, Random random);

  const SavedGame& current() const override { return current_; }
  GameScreen screen() const override;
  Changes poll() override { return std::exchange(changes_, {}); }
  /// None while moves wait to be saved.
  std::vector<Notice> take_notices() override;

  Result<> place(Cell cell) override;
  /// A hint or a takeback costs the game its ranking points. `cancel` throws the rest of the series
  /// away too, as a loss.
  Result<> act(Action action) override;

  std::optional<SearchRequest> search_request() const override;
  void accept(const SearchReply& reply) override;

  const Plan& plan() const { return plan_; }
  /// Once a person's series against a computer is over, if the coach would change opponents.
  const std::optional<coach::Suggestion>& next_opponent() const { return suggestion_; }
  /// Whether leaving now would leave something to continue.
  bool is_under_way() const;
  /// Whether all that there is to continue has been saved.
  bool is_stored() const { return is_stored_; }
  /// Before leaving: stores a game that has no move yet, or that could not be stored before.
  void keep();

 private:
  Result<> submit(const Command& command);
  Result<> ask_for_hint();
  void show_hint(const SearchReply& hint);
  /// The next game of the series if there is one; else the plan again, from its start.
  void play_on();
  void open_series();
  void open_game();
  void conclude();
  /// Whatever was asked for before now is stale.
  void note_change();
  void save();
  void note_storage(const Result<>& outcome);
  std::vector<PanelRow> panel() const;

  Storage* storage_;
  Random random_;
  Plan plan_;
  SavedGame current_;
  std::optional<SavedGame> sequel_;
  std::optional<coach::Suggestion> suggestion_;
  bool wants_hint_ = false;
  std::optional<Cell> hinted_;
  std::uint64_t revision_ = 0;
  std::size_t stored_moves_ = 0;  ///< How many of the game's first moves are stored right.
  int unsaved_steps_ = 0;
  bool is_stored_ = true;
  Changes changes_;
  Notices notices_;
};

}  // namespace noughts
