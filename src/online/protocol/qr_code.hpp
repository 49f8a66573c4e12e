#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"

namespace noughts::online {

/// A link as a square of dark and light modules, for any front end to draw.
class QrCode {
 public:
  static Result<QrCode> of(const std::string& text);

  /// This includes the light margin that a scanner needs.
  int side() const { return side_; }
  /// From the top left. Everything outside is light.
  bool is_dark(int column, int row) const;

  std::string svg() const;

 private:
  QrCode() = default;

  int side_ = 0;
  std::vector<bool> modules_;
};

}  // namespace noughts::online
