#pragma once

#include <QVariantMap>
#include <functional>
#include <map>

#include "desktop/board/board_source.hpp"
#include "screens/game_form.hpp"

namespace noughts::desktop {

/// The `GameForm` of a set-up screen. As a board, it illustrates the game that is chosen.
class FormView : public noughts::desktop::BoardSource {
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
  Q_PROPERTY(int columns READ columns WRITE set_columns NOTIFY edited)
  Q_PROPERTY(int rows READ rows WRITE set_rows NOTIFY edited)
  Q_PROPERTY(int length READ length WRITE set_length NOTIFY edited)
  /// Why these choices make no game, or nothing.
  Q_PROPERTY(QString problem READ problem NOTIFY changed)

 public:
  explicit FormView(Host& host);

  BoardScene scene() const override { return scene_of(example_, example_move_); }
  QVariant games() const;
  QVariant choices() const { return choices_; }
  QStringList rules_text() const;
  bool is_custom() const { return form_.game().is_custom; }
  int columns() const { return form_.size.width; }
  int rows() const { return form_.size.height; }
  int length() const { return form_.length; }
  void set_columns(int columns) { edit(form_.size.width, columns); }
  void set_rows(int rows) { edit(form_.size.height, rows); }
  void set_length(int length) { edit(form_.length, length); }
  virtual QString problem() const = 0;

  /// `choice` is a key of `choices`.
  Q_INVOKABLE void pick(const QString& choice, int index);

 Q_SIGNALS:
  void edited();
  void translated();

 protected:
  const GameForm& form() const { return form_; }
  /// `publish` must follow a change.
  GameForm& form() { return form_; }
  void publish();

 private:
  void edit(int& number, int value);
  void show(const char* name, FormChoice choice);

  GameForm form_;
  Position example_{classic};
  std::optional<Move> example_move_;
  QVariantMap choices_;
  std::map<QString, std::function<void(std::size_t)>> takers_;
};

}  // namespace noughts::desktop
