#include "desktop/lobby/qr_picture.hpp"

#include <QPainter>
#include <cmath>

#include "online/protocol/qr_code.hpp"

namespace noughts::desktop {

QrPicture::QrPicture(QQuickItem* parent) : QQuickPaintedItem(parent) {
  connect(this, &QrPicture::changed, this, [this] { update(); });
}

void QrPicture::paint(QPainter* painter) {
  const auto code = online::QrCode::of(text_.toStdString());
  if (!code) return;
  painter->fillRect(boundingRect(), Qt::white);
  // A whole number of the screen's pixels, so that all modules are alike.
  const double ratio = painter->deviceTransform().m11();
  const double module = std::floor(width() * ratio / code->side()) / ratio;
  const double margin = std::floor((width() - (module * code->side())) * ratio / 2) / ratio;
  for (int row = 0; row < code->side(); ++row) {
    for (int column = 0; column < code->side(); ++column) {
      if (!code->is_dark(column, row)) continue;
      painter->fillRect(QRectF(margin + (column * module), margin + (row * module), module, module),
                        Qt::black);
    }
  }
}

}  // namespace noughts::desktop
