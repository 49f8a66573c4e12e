#pragma once

#include <QQuickPaintedItem>
#include <QVariantMap>

namespace noughts::desktop {

/// A little board that is only to look at.
class DrawingItem : public QQuickPaintedItem {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(QVariantMap drawing MEMBER drawing_ NOTIFY restyled)
  Q_PROPERTY(QVariantMap look MEMBER look_ NOTIFY restyled)

 public:
  explicit DrawingItem(QQuickItem* parent = nullptr);

  void paint(QPainter* painter) override;

 Q_SIGNALS:
  void restyled();

 private:
  QVariantMap drawing_;
  QVariantMap look_;
};

}  // namespace noughts::desktop
