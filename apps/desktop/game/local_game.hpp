#pragma once

#include <functional>
#include <optional>

#include "desktop/game/game_view.hpp"
#include "desktop/worker.hpp"
#include "table/table.hpp"

namespace noughts::desktop {

/// The table on this computer. The computer thinks on another thread.
class LocalGame : public noughts::desktop::GameView {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  Q_PROPERTY(QString stakes READ stakes NOTIFY changed)
  Q_PROPERTY(QString points READ points NOTIFY changed)
  /// An index into the computer players, or -1.
  Q_PROPERTY(int opponent READ opponent NOTIFY changed)
  Q_PROPERTY(bool stored READ is_stored NOTIFY changed)
  /// Whether discarding it would count as a loss.
  Q_PROPERTY(bool atStake READ is_at_stake NOTIFY changed)
  Q_PROPERTY(bool canHint READ can_hint NOTIFY changed)
  /// After a game: why to play another computer next, or nothing; and that one's index.
  Q_PROPERTY(QString suggestion READ suggestion NOTIFY changed)
  Q_PROPERTY(int suggestedOpponent READ suggested_index NOTIFY changed)
  Q_PROPERTY(bool canUndo READ can_undo NOTIFY changed)
  Q_PROPERTY(bool canRedo READ can_redo NOTIFY changed)
  Q_PROPERTY(bool canAgreeDraw READ can_agree_draw NOTIFY changed)
  Q_PROPERTY(QString drawQuestion READ draw_question NOTIFY changed)

 public:
  explicit LocalGame(Host& host) : GameView(host) {}

  void seed(std::uint64_t number) { random_ = Random(number); }
  void start(const Plan& plan);
  void resume(SavedGame saved);

  QString stakes() const { return host().words(stakes_line(current())); }
  QString points() const;
  int opponent() const;
  bool is_stored() const { return !table_ || table_->is_stored(); }
  bool is_at_stake() const { return current().is_at_stake() || has_next_game(); }
  bool can_hint() const { return takes_moves() && !worker_.is_busy(); }
  QString suggestion() const { return suggestion_ ? host().words(suggestion_->line) : QString(); }
  int suggested_index() const { return suggestion_ ? static_cast<int>(suggestion_->opponent) : 0; }
  bool can_undo() const { return game().can_undo(); }
  bool can_redo() const { return game().can_redo(); }
  bool can_agree_draw() const { return game().can_agree_draw(); }
  QString draw_question() const { return host().words(draw_offer_line(current())); }

  Q_INVOKABLE void hint();
  Q_INVOKABLE void undo() { act(&Table::undo); }
  Q_INVOKABLE void redo() { act(&Table::redo); }
  Q_INVOKABLE void resign() { act(&Table::resign); }
  Q_INVOKABLE void agree_draw() { act(&Table::agree_draw); }
  Q_INVOKABLE void play_on();
  /// Throws the unfinished game away, as a loss, and leaves the table.
  Q_INVOKABLE void discard();
  Q_INVOKABLE void leave();
  /// Starts a new game against that computer player.
  Q_INVOKABLE void change_opponent(int index);

 protected:
  const TableFace* table() const override { return table_ ? &*table_ : nullptr; }
  void play(Cell cell) override;

 private:
  void act(const std::function<Result<>(Table&)>& deed);
  void sit_at(Table table);
  /// Passes on what the table has to say, and sets the computer thinking if it is due.
  void publish(bool is_new_game);

  std::optional<Table> table_;
  std::optional<Plan> plan_;  ///< Of the last table, which may have been left.
  Random random_{fresh_seed()};
  std::optional<coach::Suggestion> suggestion_;
  Worker worker_{this};
};

}  // namespace noughts::desktop
