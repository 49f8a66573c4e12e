#include "desktop/host/system/qr_images.hpp"

#include <algorithm>

#include "online/protocol/qr_code.hpp"

namespace noughts::desktop {

std::string QrImages::url_of(const std::string& text) {
  return std::string("image://") + name + '/' +
         QByteArray::fromStdString(text).toHex().toStdString();
}

QImage QrImages::requestImage(const QString& id, QSize* size, const QSize& wanted) {
  constexpr int usual_module = 8;
  const auto code = online::QrCode::of(QByteArray::fromHex(id.toLatin1()).toStdString());
  if (!code) return {};
  QImage modules(code->side(), code->side(), QImage::Format_RGB32);
  for (int row = 0; row < code->side(); ++row) {
    for (int column = 0; column < code->side(); ++column)
      modules.setPixelColor(column, row, code->is_dark(column, row) ? Qt::black : Qt::white);
  }
  const int room = std::max(wanted.width(), wanted.height());
  *size = modules.size() * (room > 0 ? std::max(1, room / code->side()) : usual_module);
  return modules.scaled(*size);
}

}  // namespace noughts::desktop
