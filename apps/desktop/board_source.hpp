#pragma once

#include <QObject>
#include <optional>

#include <QtQml/qqmlregistration.h>

#include "desktop/host.hpp"
#include "play/setup.hpp"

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
  /// A move that is shown although a server has yet to confirm it.
  virtual std::optional<Cell> pending_move() const { return std::nullopt; }
  virtual bool x_looks_human() const = 0;

 Q_SIGNALS:
  void changed();
  /// After `changed`: it is another game, so a view starts afresh.
  void replaced();
  /// After `changed`: the last move is a new one.
  void moved();

 protected:
  static bool x_looks_human_in(const GameSetup& setup) {
    return !setup.computers.x || setup.computers.o;
  }

 private:
  Host* host_;
};

}  // namespace noughts::desktop
