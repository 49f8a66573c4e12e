#pragma once

#include <QColor>
#include <QImage>
#include <QQuickPaintedItem>

namespace noughts::desktop {

/// art/NAME.svg, with `colour` for its currentColor, as a square of that many device pixels.
QImage render_art(const QString& name, const QColor& colour, int pixels);

/// One piece of art, sharp at any size. In place of a file's name it takes the SVG itself.
class Art : public QQuickPaintedItem {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(QString name MEMBER name_ NOTIFY restyled)
  Q_PROPERTY(QColor colour MEMBER colour_ NOTIFY restyled)

 public:
  explicit Art(QQuickItem* parent = nullptr);

  void paint(QPainter* painter) override;

 Q_SIGNALS:
  void restyled();

 private:
  QString name_;
  QColor colour_;
};

}  // namespace noughts::desktop
