#include "desktop/widgets/sizes.hpp"

#include <QFile>
#include <QJsonDocument>

namespace noughts::desktop {

const SharedSizes& sizes() {
  static const SharedSizes read = [] {
    QFile file(":/art/sizes.json");
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QVariantMap all = QJsonDocument::fromJson(text).toVariant().toMap();
    const QVariantMap cells = all["cells"].toMap();
    return SharedSizes{.all = all,
                       .tile_gap = cells["gap"].toDouble(),
                       .tile_radius = cells["radius"].toDouble(),
                       .plate_gap = cells["boardGap"].toDouble(),
                       .plate_padding = cells["boardPadding"].toDouble(),
                       .stone = cells["stone"].toDouble(),
                       .faded = all["faded"].toDouble()};
  }();
  return read;
}

}  // namespace noughts::desktop
