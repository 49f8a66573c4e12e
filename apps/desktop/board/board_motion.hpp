#pragma once

#include <QVariantAnimation>
#include <functional>

#include "desktop/board/board_painter.hpp"

namespace noughts::desktop {

/// Animates what a move changes. Between moves no timer runs.
class BoardMotion {
 public:
  explicit BoardMotion(const std::function<void()>& repaint);

  void follow(const Diagram& before, const Diagram& now);
  void stop();
  const Motion& now() const { return motion_; }

 private:
  Motion motion_;
  QVariantAnimation landing_;
  QVariantAnimation closing_;
  QVariantAnimation lighting_;
};

}  // namespace noughts::desktop
