#pragma once

#include <QQuickImageProvider>
#include <string>

namespace noughts::desktop {

/// Draws a text as a QR code for a QML Image: black on white in every theme, since not all scanners
/// read other colours.
class QrImages final : public QQuickImageProvider {
 public:
  static constexpr const char* name = "qr";
  static std::string url_of(const std::string& text);

  QrImages() : QQuickImageProvider(Image) {}

  /// As large as fits `wanted` with a whole number of pixels to a module.
  QImage requestImage(const QString& id, QSize* size, const QSize& wanted) override;
};

}  // namespace noughts::desktop
