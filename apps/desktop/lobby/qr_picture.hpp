#pragma once

#include <QQuickPaintedItem>

namespace noughts::desktop {

/// A text as a QR code: black on white in every theme, since not all scanners read other colours.
class QrPicture : public QQuickPaintedItem {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(QString text MEMBER text_ NOTIFY changed)

 public:
  explicit QrPicture(QQuickItem* parent = nullptr);

  void paint(QPainter* painter) override;

 Q_SIGNALS:
  void changed();

 private:
  QString text_;
};

}  // namespace noughts::desktop
