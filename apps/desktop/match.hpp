#pragma once

#include <QPoint>
#include <QThreadPool>
#include <functional>
#include <optional>
#include <vector>

#include "desktop/board_source.hpp"
#include "table/table.hpp"

namespace noughts::desktop {

/// The table, as the game screen sees it. The computer thinks on another thread.
class Match : public noughts::desktop::BoardSource {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  Q_PROPERTY(QString title READ title NOTIFY changed)
  Q_PROPERTY(QString goal READ goal NOTIFY changed)
  /// Whose turn it is, or who has won.
  Q_PROPERTY(QString status READ status NOTIFY changed)
  /// What has happened since the person last acted.
  Q_PROPERTY(QString news READ news NOTIFY changed)
  Q_PROPERTY(QString stakes READ stakes NOTIFY changed)
  Q_PROPERTY(QString points READ points NOTIFY changed)
  /// These two hold X's, then O's.
  Q_PROPERTY(QStringList names READ names NOTIFY changed)
  Q_PROPERTY(QStringList seriesPoints READ series_points NOTIFY changed)
  /// 0 for X and 1 for O; -1 for nobody.
  Q_PROPERTY(int turn READ turn NOTIFY changed)
  Q_PROPERTY(int winner READ winning_side NOTIFY changed)
  /// An index into the computer players, or -1.
  Q_PROPERTY(int opponent READ opponent NOTIFY changed)
  Q_PROPERTY(bool over READ is_over NOTIFY changed)
  Q_PROPERTY(bool takesMoves READ takes_moves NOTIFY changed)
  Q_PROPERTY(bool underWay READ is_under_way NOTIFY changed)
  Q_PROPERTY(bool stored READ is_stored NOTIFY changed)
  Q_PROPERTY(bool hasNextGame READ has_next_game NOTIFY changed)
  Q_PROPERTY(bool canUndo READ can_undo NOTIFY changed)
  Q_PROPERTY(bool canRedo READ can_redo NOTIFY changed)
  Q_PROPERTY(bool canAgreeDraw READ can_agree_draw NOTIFY changed)
  Q_PROPERTY(QString drawQuestion READ draw_question NOTIFY changed)

 public:
  explicit Match(Host& host) : BoardSource(host) {}

  void seed(std::uint64_t number) { random_ = Random(number); }
  void start(const Plan& plan);
  void resume(SavedGame saved);

  /// Before the first game, an empty one of classic.
  const SavedGame& current() const { return table_ ? table_->current() : no_game_; }
  const Game& game() const { return current().game; }
  const Position& position() const override { return game().position(); }
  std::optional<Move> last_move() const override { return game().last_move(); }
  bool x_looks_human() const override { return x_looks_human_in(game().setup()); }

  QString title() const;
  QString goal() const;
  QString status() const { return host().words(status_line(current())); }
  QString news() const { return host().words(news_); }
  QString stakes() const { return host().words(stakes_line(current())); }
  QString points() const;
  QStringList names() const;
  QStringList series_points() const;
  int turn() const { return is_over() ? -1 : static_cast<int>(position().turn()); }
  int winning_side() const;
  int opponent() const;
  bool is_over() const { return game().is_over(); }
  bool takes_moves() const { return table_ && !is_over() && !game().computer_due(); }
  bool is_under_way() const { return table_ && table_->is_under_way(); }
  bool is_stored() const { return !table_ || table_->is_stored(); }
  bool has_next_game() const { return table_ && table_->has_next_game(); }
  bool can_undo() const { return game().can_undo(); }
  bool can_redo() const { return game().can_redo(); }
  bool can_agree_draw() const { return game().can_agree_draw(); }
  QString draw_question() const { return host().words(draw_offer_line(current())); }

  Q_INVOKABLE void place(QPoint cell);
  /// A digit, which names a cell as it does in the terminal.
  Q_INVOKABLE void type_digit(const QString& digit);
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

 Q_SIGNALS:
  void won();
  /// For a screen reader: what is new, and whose turn it is.
  void announced(const QString& text);

 private:
  void act(const std::function<Result<>(Table&)>& deed);
  void sit_at(Table table);
  /// Passes on what the table has to say, and sets the computer thinking if it is due.
  void publish(bool is_new_game);

  SavedGame no_game_{Game({})};
  std::optional<Table> table_;
  std::optional<Plan> plan_;  ///< Of the last table, which may have been left.
  std::vector<Message> news_;
  Random random_{fresh_seed()};
  std::uint64_t sitting_ = 0;  ///< Tells an answer meant for an earlier table.
  QThreadPool thinkers_{this};
};

}  // namespace noughts::desktop
