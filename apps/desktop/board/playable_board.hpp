#pragma once

#include <QPoint>

#include "desktop/board/board_source.hpp"

namespace noughts::desktop {

/// A board that takes moves: a game, an exercise or the analysis.
class PlayableBoard : public noughts::desktop::BoardSource {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is abstract")
  Q_PROPERTY(bool takesMoves READ takes_moves NOTIFY changed)

 public:
  using BoardSource::BoardSource;

  virtual bool takes_moves() const = 0;

  Q_INVOKABLE void place(QPoint cell);
  /// A digit, which names a cell as it does in the terminal.
  Q_INVOKABLE void type_digit(const QString& digit);

 Q_SIGNALS:
  /// For a screen reader: what is new, and what comes next.
  void announced(const QString& text);

 protected:
  virtual void play(Cell cell) = 0;
  /// Says why the person's last move or action was refused.
  virtual void refuse(const Message& reason) = 0;
};

}  // namespace noughts::desktop
