#include "online/protocol/qr_code.hpp"

#include <fmt/core.h>
#include <qrcodegen/qrcodegen.hpp>

namespace noughts::online {
namespace {

constexpr int margin = 4;

}  // namespace

Result<QrCode> QrCode::of(const std::string& text) try {
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  QrCode made;
  made.side_ = code.getSize() + (2 * margin);
  for (int row = 0; row < code.getSize(); ++row) {
    for (int column = 0; column < code.getSize(); ++column)
      made.modules_.push_back(code.getModule(column, row));
  }
  return made;
} catch (const qrcodegen::data_too_long&) {
  return failure("This link does not fit in a QR code.");
}

bool QrCode::is_dark(int column, int row) const {
  const int width = side_ - (2 * margin);
  const auto is_inside = [&](int place) { return place >= margin && place < margin + width; };
  const int index = ((row - margin) * width) + column - margin;
  return is_inside(column) && is_inside(row) && modules_[static_cast<std::size_t>(index)];
}

std::string QrCode::svg() const {
  std::string path;
  for (int row = 0; row < side_; ++row) {
    for (int column = 0; column < side_; ++column) {
      if (is_dark(column, row)) path += fmt::format("M{} {}h1v1h-1z", column, row);
    }
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" shape-rendering="crispEdges">)"
      R"(<rect width="{0}" height="{0}" fill="#fff"/><path d="{1}"/></svg>)",
      side_, path);
}

}  // namespace noughts::online
