#pragma once

#include <QObject>

#include <QtQml/qqmlregistration.h>

#include "records/saved_game.hpp"
#include "screens/board_scene.hpp"

namespace noughts::desktop {

/// Whatever a board on the screen shows: a game, a replay or an illustration.
/// Subclasses name it with its namespace, or qmllint would not find their base.
class BoardSource : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is abstract")
  /// Whether X has the theme's look for the human.
  Q_PROPERTY(bool xLooksHuman READ x_looks_human NOTIFY changed)

 public:
  virtual BoardScene scene() const = 0;
  bool x_looks_human() const { return scene().lead == Mark::x; }
  /// Null unless it shows a game that people or computers play.
  virtual const SavedGame* saved_game() const { return nullptr; }

 Q_SIGNALS:
  void changed();
  /// After `changed`: it is another game, so a view starts afresh.
  void replaced();
  /// After `changed`: the last move is a new one.
  void moved();
  /// After `changed`: the first pointer is news, and must be in sight.
  void pointed();
};

}  // namespace noughts::desktop
