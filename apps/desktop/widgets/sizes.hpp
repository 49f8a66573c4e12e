#pragma once

#include <QObject>
#include <QVariantMap>

#include <QtQml/qqmlregistration.h>

namespace noughts::desktop {

/// art/sizes.json, with the shares of a cell that painting asks for too often to look up.
struct SharedSizes {
  QVariantMap all;
  double tile_gap = 0;
  double tile_radius = 0;
  double plate_gap = 0;
  double plate_padding = 0;
  double stone = 0;
  double faded = 0;
};

const SharedSizes& sizes();

/// The same for QML.
class Sizes : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_SINGLETON
  Q_PROPERTY(QVariantMap all READ all CONSTANT)

 public:
  using QObject::QObject;

  static QVariantMap all() { return sizes().all; }
};

}  // namespace noughts::desktop
