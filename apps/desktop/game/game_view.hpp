#pragma once

#include <QStringList>
#include <vector>

#include "desktop/board/playable_board.hpp"
#include "table/table_face.hpp"

namespace noughts::desktop {

/// A game in progress as its screen sees it, whether the table is here or on a server.
class GameView : public noughts::desktop::PlayableBoard {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is abstract")
  Q_PROPERTY(QString title READ title NOTIFY changed)
  Q_PROPERTY(QString goal READ goal NOTIFY changed)
  /// Whose turn it is, or who has won.
  Q_PROPERTY(QString status READ status NOTIFY changed)
  /// What has happened since the person last acted.
  Q_PROPERTY(QString news READ news NOTIFY changed)
  /// These two hold X's, then O's.
  Q_PROPERTY(QStringList names READ names NOTIFY changed)
  Q_PROPERTY(QStringList seriesPoints READ series_points NOTIFY changed)
  /// 0 for X and 1 for O; -1 for nobody.
  Q_PROPERTY(int turn READ turn NOTIFY changed)
  Q_PROPERTY(int winner READ winning_side NOTIFY changed)
  Q_PROPERTY(bool over READ is_over NOTIFY changed)
  Q_PROPERTY(bool underWay READ is_under_way NOTIFY changed)
  Q_PROPERTY(bool hasNextGame READ has_next_game NOTIFY changed)

 public:
  using PlayableBoard::PlayableBoard;

  /// Before the first game, an empty one of classic.
  const SavedGame& current() const { return table() != nullptr ? table()->current() : no_game_; }
  const Game& game() const { return current().game; }
  const Position& position() const override { return game().position(); }
  std::optional<Move> last_move() const override { return game().last_move(); }
  std::vector<Pointer> pointers() const override;
  const SavedGame* saved_game() const override { return &current(); }
  bool x_looks_human() const override { return x_looks_human_in(game().setup()); }

  QString title() const;
  QString goal() const;
  QString status() const;
  QString news() const { return host().words(news_); }
  QStringList names() const;
  QStringList series_points() const;
  int turn() const { return is_over() ? -1 : static_cast<int>(position().turn()); }
  int winning_side() const;
  bool is_over() const { return game().is_over(); }
  bool takes_moves() const override { return table() != nullptr && table()->takes_moves(); }
  bool is_under_way() const { return table() != nullptr && table()->is_under_way(); }
  bool has_next_game() const { return table() != nullptr && table()->has_next_game(); }

 Q_SIGNALS:
  void won();

 protected:
  /// Null while there is none.
  virtual const TableFace* table() const = 0;

  void forget_news() { news_.clear(); }
  /// Where the person does not act, the news would otherwise grow for a whole game.
  void forget_old_news();
  /// Returns the news among them.
  QString hear(const std::vector<Notice>& notices);
  void refuse(const Message& reason) override;

 private:
  SavedGame no_game_{Game({})};
  std::vector<Message> news_;
};

}  // namespace noughts::desktop
