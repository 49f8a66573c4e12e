#pragma once

#include <QVariantMap>
#include <functional>
#include <map>

#include "desktop/board/board_source.hpp"
#include "screens/setup.hpp"

namespace noughts::desktop {

/// The choices that every set-up screen has. As a board, it illustrates the game that is chosen.
class GameForm : public noughts::desktop::BoardSource {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is abstract")
  /// For each game on the menu: its `name`, `title` and `picture`, and whether it is `custom`.
  Q_PROPERTY(QVariant games READ games NOTIFY translated)
  /// The game, variant, players, opponent, series, mark and first: each with a `title`, its
  /// `options`, and the index and the `detail` of the `current` one.
  Q_PROPERTY(QVariant choices READ choices NOTIFY changed)
  Q_PROPERTY(QStringList rules READ rules_text NOTIFY changed)
  Q_PROPERTY(bool custom READ is_custom NOTIFY changed)
  Q_PROPERTY(int columns MEMBER columns_ NOTIFY edited)
  Q_PROPERTY(int rows MEMBER rows_ NOTIFY edited)
  Q_PROPERTY(int length MEMBER length_ NOTIFY edited)
  /// Why these choices make no game, or nothing.
  Q_PROPERTY(QString problem READ problem NOTIFY changed)

 public:
  explicit GameForm(Host& host);

  BoardScene scene() const override { return scene_of(example_, example_move_); }
  QVariant games() const;
  QVariant choices() const { return choices_; }
  QStringList rules_text() const;
  bool is_custom() const { return game_->is_custom; }
  virtual QString problem() const = 0;

  /// `choice` is a key of `choices`.
  Q_INVOKABLE void pick(const QString& choice, int index);

 Q_SIGNALS:
  void edited();
  void translated();

 protected:
  void set_game(std::string_view name);
  void set_computer(Bot computer);
  void set_against_computer(bool is_against);
  bool is_against_computer() const { return is_against_computer_; }
  Bot computer() const { return computer_; }
  /// The chosen rules, or some like them if those are impossible.
  Ruleset shown_rules() const { return chosen_rules().value_or(game_->rules); }
  /// Whoever is not a computer is unnamed, but for the person called `name`.
  Result<Plan> plan_for(const std::string& name) const;

 private:
  Result<Ruleset> chosen_rules() const;
  /// Shows `choice` with `current` selected. `take` gets the value that is picked.
  template <class Value>
  void offer(const char* name, const Choice<Value>& choice, const auto& current, const auto& take);
  void publish();

  const CatalogueEntry* game_ = catalogue.data();
  std::size_t variant_ = 0;
  int columns_ = usual_custom_board.size.width;
  int rows_ = usual_custom_board.size.height;
  int length_ = usual_custom_board.length;
  Bot computer_ = suggested_opponent;
  bool is_against_computer_ = true;
  Plan plan_ = against({}, {suggested_opponent});

  Position example_{classic};
  std::optional<Move> example_move_;
  QVariantMap choices_;
  std::map<QString, std::function<void(std::size_t)>> takers_;
};

}  // namespace noughts::desktop
