#pragma once

#include <QStringList>

#include "desktop/board/board_source.hpp"
#include "table/plan.hpp"

namespace noughts::desktop {

/// The choices that every set-up screen has. As a board, it illustrates the game that is chosen.
class GameForm : public noughts::desktop::BoardSource {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is abstract")
  /// A game's name, or "custom".
  Q_PROPERTY(QString game READ game WRITE set_game NOTIFY edited)
  Q_PROPERTY(QString title READ title NOTIFY changed)
  Q_PROPERTY(QStringList rules READ rules_text NOTIFY changed)
  /// The two ways to play this game, if it has two.
  Q_PROPERTY(QStringList variants READ variants NOTIFY changed)
  Q_PROPERTY(int variant MEMBER variant_ NOTIFY edited)
  Q_PROPERTY(bool custom READ is_custom NOTIFY edited)
  Q_PROPERTY(int columns MEMBER columns_ NOTIFY edited)
  Q_PROPERTY(int rows MEMBER rows_ NOTIFY edited)
  Q_PROPERTY(int length MEMBER length_ NOTIFY edited)
  /// The computer players.
  Q_PROPERTY(QStringList opponents READ opponents NOTIFY changed)
  Q_PROPERTY(int opponent READ opponent WRITE set_opponent NOTIFY changed)
  /// Indexes into X, O and "at random".
  Q_PROPERTY(int mark READ mark WRITE set_mark NOTIFY changed)
  Q_PROPERTY(int first READ first WRITE set_first NOTIFY changed)
  Q_PROPERTY(int games MEMBER games_ NOTIFY edited)
  /// Why these choices make no game, or nothing.
  Q_PROPERTY(QString problem READ problem NOTIFY changed)

 public:
  explicit GameForm(Host& host);

  const Position& position() const override { return example_.position(); }
  std::optional<Move> last_move() const override { return example_.last_move(); }
  bool x_looks_human() const override { return true; }

  QString game() const { return game_; }
  void set_game(const QString& game);
  QString title() const;
  QStringList rules_text() const;
  QStringList variants() const;
  bool is_custom() const { return game_ == "custom"; }
  QStringList opponents() const;
  int opponent() const { return static_cast<int>(computer()); }
  void set_opponent(int index);
  int mark() const;
  void set_mark(int index);
  int first() const;
  void set_first(int index);
  virtual QString problem() const = 0;

 Q_SIGNALS:
  void edited();

 protected:
  virtual bool is_against_computer() const = 0;

  Bot computer() const { return computer_; }
  /// The chosen rules, or some like them if those are impossible.
  Ruleset shown_rules() const { return chosen_rules().value_or(family()); }
  /// Whoever is not a computer is unnamed, but for the person called `name`.
  Result<Plan> plan_for(const QString& name) const;
  void suggest_sides();

 private:
  Ruleset family() const;
  Result<Ruleset> chosen_rules() const;
  Player rival() const { return is_against_computer() ? Player{computer()} : Player{}; }
  void illustrate();

  Game example_{{}};
  QString game_ = "classic";
  int variant_ = 0;
  int columns_ = 7;
  int rows_ = 7;
  int length_ = 4;
  Bot computer_ = suggested_opponent;
  std::optional<Mark> mark_;
  std::optional<Mark> first_;
  int games_ = 1;
};

}  // namespace noughts::desktop
