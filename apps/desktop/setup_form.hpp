#pragma once

#include <QStringList>

#include "desktop/board_source.hpp"
#include "desktop/match.hpp"
#include "desktop/players.hpp"

namespace noughts::desktop {

/// The choices on the set-up screen. As a board, it illustrates the game that is chosen.
class SetupForm : public noughts::desktop::BoardSource {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  Q_PROPERTY(QString title READ title NOTIFY changed)
  Q_PROPERTY(QStringList rules READ rules_text NOTIFY changed)
  /// The two ways to play this game, if it has two.
  Q_PROPERTY(QStringList variants READ variants NOTIFY changed)
  Q_PROPERTY(int variant MEMBER variant_ NOTIFY edited)
  Q_PROPERTY(bool custom MEMBER is_custom_ NOTIFY edited)
  Q_PROPERTY(int columns MEMBER columns_ NOTIFY edited)
  Q_PROPERTY(int rows MEMBER rows_ NOTIFY edited)
  Q_PROPERTY(int length MEMBER length_ NOTIFY edited)
  Q_PROPERTY(bool twoPlayers READ has_two_players WRITE set_two_players NOTIFY changed)
  Q_PROPERTY(QString secondName MEMBER second_name_ NOTIFY edited)
  Q_PROPERTY(QStringList opponents READ opponents NOTIFY changed)
  Q_PROPERTY(int opponent READ opponent WRITE set_opponent NOTIFY changed)
  Q_PROPERTY(QString opponentSummary READ opponent_summary NOTIFY changed)
  /// Indexes into X, O and "at random".
  Q_PROPERTY(int mark READ mark WRITE set_mark NOTIFY changed)
  Q_PROPERTY(int first READ first WRITE set_first NOTIFY changed)
  Q_PROPERTY(int games MEMBER games_ NOTIFY edited)
  /// Why these choices make no game, or nothing.
  Q_PROPERTY(QString problem READ problem NOTIFY changed)
  /// What `start_quickly` would start.
  Q_PROPERTY(QString quickGame READ quick_game NOTIFY changed)

 public:
  SetupForm(Host& host, Players& players, Match& match);

  const Position& position() const override { return example_.position(); }
  std::optional<Move> last_move() const override { return example_.last_move(); }
  bool x_looks_human() const override { return true; }

  QString title() const;
  QStringList rules_text() const;
  QStringList variants() const;
  bool has_two_players() const { return has_two_players_; }
  void set_two_players(bool two);
  QStringList opponents() const;
  int opponent() const { return static_cast<int>(opponent_); }
  void set_opponent(int index);
  QString opponent_summary() const;
  int mark() const;
  void set_mark(int index);
  int first() const;
  void set_first(int index);
  QString problem() const;
  QString quick_game() const;

  /// `game` is a game's name, or "custom".
  Q_INVOKABLE void open(const QString& game);
  /// False if there is a `problem`.
  Q_INVOKABLE bool start();
  /// One game like the last that was set up against a computer.
  Q_INVOKABLE void start_quickly();

 Q_SIGNALS:
  void edited();

 private:
  Result<Ruleset> chosen_rules() const;
  Result<Plan> plan() const;
  Plan quick_plan() const;
  void suggest_sides();
  void illustrate();

  Players* players_;
  Match* match_;
  Game example_{{}};
  Ruleset family_ = classic;
  int variant_ = 0;
  bool is_custom_ = false;
  int columns_ = 7;
  int rows_ = 7;
  int length_ = 4;
  bool has_two_players_ = false;
  QString second_name_;
  Bot opponent_ = suggested_opponent;
  std::optional<Mark> mark_;
  std::optional<Mark> first_;
  int games_ = 1;
};

}  // namespace noughts::desktop
