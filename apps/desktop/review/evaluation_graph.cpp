#include "desktop/review/evaluation_graph.hpp"

#include <QPainter>

namespace noughts::desktop {

EvaluationGraph::EvaluationGraph(QQuickItem* parent) : QQuickPaintedItem(parent) {
  setAcceptedMouseButtons(Qt::LeftButton);
  connect(this, &EvaluationGraph::restyled, this, [this] { update(); });
}

void EvaluationGraph::set_source(ReviewView* source) {
  if (source_ != nullptr) source_->disconnect(this);
  source_ = source;
  if (source != nullptr) connect(source, &BoardSource::changed, this, [this] { update(); });
}

void EvaluationGraph::paint(QPainter* painter) {
  const coach::Review* review = source_ != nullptr ? source_->review() : nullptr;
  if (review == nullptr || review->moves.empty()) return;
  constexpr double room_for_dots = 12;
  const double middle = (height() - room_for_dots) / 2;
  const double pitch = width() / source_->moves();
  const double gap = pitch >= 4 ? 1 : 0;
  painter->setRenderHint(QPainter::Antialiasing);
  painter->setPen(QPen(ink_, 1.5));

  double left = 0;
  for (const coach::ReviewedMove& move : review->moves) {
    const coach::Value value = coach::for_x(move.value, move.mover);
    QColor colour = value.expectation > 0 ? x_colour_ : o_colour_;
    colour.setAlphaF(value.proof ? 1.0F : 0.45F);
    const double lead = value.expectation * (middle - 2);
    painter->fillRect(QRectF(left, middle, pitch - gap, -lead).normalized(), colour);
    if (value.is_proved(coach::Proof::Result::draw))
      painter->fillRect(QRectF(left, middle - 2, pitch - gap, 4), ink_);
    if (move.is_mistake()) {
      painter->setBrush(move.grade == coach::Grade::blunder ? QBrush(ink_) : QBrush());
      painter->drawEllipse(QPointF(left + (pitch / 2), height() - 5), 3, 3);
    }
    left += pitch;
  }
  painter->fillRect(QRectF(0, middle - 0.5, width(), 1), ink_);
  if (source_->shown() == 0) return;
  painter->setBrush(Qt::NoBrush);
  painter->setPen(QPen(cursor_colour_, 2));
  painter->drawRect(
      QRectF(((source_->shown() - 1) * pitch) + 1, 1, std::max(pitch - 2, 1.0), (2 * middle) - 2));
}

void EvaluationGraph::mouseMoveEvent(QMouseEvent* event) {
  if (source_ == nullptr) return;
  const int ply = static_cast<int>(event->position().x() / width() * source_->moves());
  source_->show(std::max(ply, 0) + 1);
}

}  // namespace noughts::desktop
