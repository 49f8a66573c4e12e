#include "desktop/board/board_motion.hpp"

#include "desktop/widgets/sizes.hpp"

namespace noughts::desktop {

BoardMotion::BoardMotion(const std::function<void()>& repaint) {
  const auto drive = [&](QVariantAnimation& animation, double& progress, const char* name) {
    animation.setStartValue(0.0);
    animation.setEndValue(1.0);
    animation.setDuration(sizes().all["milliseconds"].toMap()[name].toInt());
    QObject::connect(&animation, &QVariantAnimation::valueChanged, &animation,
                     [&progress, repaint](const QVariant& value) {
                       progress = value.toDouble();
                       repaint();
                     });
  };
  drive(landing_, motion_.landing, "land");
  drive(closing_, motion_.closing, "close");
  drive(lighting_, motion_.lighting, "light");
}

void BoardMotion::follow(const Diagram& before, const Diagram& now) {
  const auto restart = [](QVariantAnimation& animation, double& progress) {
    animation.stop();
    progress = 0;
    animation.start();
  };
  if (now.last && !before.pieces.contains(*now.last)) restart(landing_, motion_.landing);
  if (before.winning.empty() && !now.winning.empty()) restart(lighting_, motion_.lighting);
  std::bitset<9> closed;
  for (std::size_t index = 0; index < std::min(before.plates.size(), now.plates.size()); ++index) {
    const auto is_closed = [index](const Diagram& diagram) {
      return diagram.plates[index].owner || diagram.plates[index].is_full;
    };
    closed[index] = is_closed(now) && !is_closed(before);
  }
  if (closed.none()) return;
  motion_.closing_plates = closed;
  restart(closing_, motion_.closing);
}

void BoardMotion::stop() {
  for (QVariantAnimation* animation : {&landing_, &closing_, &lighting_}) animation->stop();
  motion_ = {};
}

}  // namespace noughts::desktop
