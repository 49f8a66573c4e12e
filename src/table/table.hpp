#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "coach/next_opponent.hpp"
#include "store/saved_games.hpp"
#include "table/narration.hpp"
#include "table/plan.hpp"
#include "table/table_face.hpp"
#include "table/thinking.hpp"

namespace noughts {

/// Hosts a series on this machine: applies what people and computers do, saves each step before it
/// is reported, and says what to show. When saving fails it says so once, plays on, and catches up
/// if a later save succeeds.
class Table final : public TableFace {
 public:
  Table(Store& store, const Plan& plan, Random random);
  /// Continues an unfinished game, and its series.
  Table(Store& store, SavedGame saved, Random random);

  const SavedGame& current() const override { return current_; }
  Message status() const override { return status_line(current_); }
  const Plan& plan() const { return plan_; }

  bool takes_moves() const override { return !game().is_over() && !game().computer_due(); }
  Result<> place(Cell cell) override;
  Result<> undo() { return submit(command::Undo{}); }
  Result<> redo() { return submit(command::Redo{}); }
  Result<> resign() override { return submit(command::Resign{game().acting_person()}); }
  Result<> agree_draw() { return submit(command::AgreeDraw{}); }
  /// Throws the game and the rest of its series away, as a loss.
  Result<> discard();

  /// None unless a computer must move. Pass it to `think`, and the result to `accept`.
  std::optional<MoveRequest> question() const;
  /// False for a stale answer, which is dropped.
  bool accept(const MoveReply& answer);

  /// A hint costs the game its ranking points. Pass the question to `think`, and the result to
  /// `accept`, which is false for a stale one.
  Result<HintRequest> hint_request() const;
  bool accept(const HintReply& answer);
  std::optional<Cell> hinted() const override { return hinted_; }

  /// Once a person's series against a computer is over.
  std::optional<coach::Suggestion> next_opponent() const;

  bool has_next_game() const override { return sequel_.has_value(); }
  /// The next game of the series if there is one; else the same plan again, from its start.
  void play_on();
  /// A new series like this one, against another computer.
  void play_against(Bot opponent);

  /// Before leaving: stores a game that has no move yet, or that could not be stored before.
  void keep();

  bool is_under_way() const override;
  /// Whether all that there is to continue is in the database.
  bool is_stored() const { return is_stored_; }

  /// None while moves wait to be saved.
  std::vector<Notice> take_notices() override;

 private:
  Result<> submit(const Command& command);
  void open_series();
  void open_game();
  void save();
  void note_storage(const Result<>& outcome);
  void tell(Notice::Kind kind, const std::vector<Message>& lines);

  Store* store_;
  Random random_;
  Plan plan_;
  SavedGame current_;
  std::optional<SavedGame> sequel_;
  std::optional<Cell> hinted_;
  std::size_t stored_moves_ = 0;  ///< How many of the game's first moves the database has right.
  std::shared_ptr<engine::TranspositionTable> table_ =
      std::make_shared<engine::TranspositionTable>();
  std::uint64_t revision_ = 0;
  int unsaved_steps_ = 0;
  bool is_stored_ = true;
  std::vector<Notice> notices_;
};

}  // namespace noughts
