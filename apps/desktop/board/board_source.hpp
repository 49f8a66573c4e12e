#pragma once

#include <QObject>
#include <optional>
#include <vector>

#include <QtQml/qqmlregistration.h>

#include "desktop/board/pointer.hpp"
#include "desktop/host.hpp"
#include "store/saved_game.hpp"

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
  explicit BoardSource(Host& host) : host_(&host) {
    connect(host_, &Host::language_changed, this, &BoardSource::changed);
  }

  Host& host() const { return *host_; }

  virtual const Position& position() const = 0;
  virtual std::optional<Move> last_move() const = 0;
  /// A move that is shown although a server, or the coach, has yet to accept it.
  virtual std::optional<Cell> pending_move() const { return std::nullopt; }
  virtual std::vector<Pointer> pointers() const { return {}; }
  virtual bool x_looks_human() const = 0;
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

 protected:
  static bool x_looks_human_in(const GameSetup& setup) {
    return !setup.computers.x || setup.computers.o;
  }

 private:
  Host* host_;
};

}  // namespace noughts::desktop
