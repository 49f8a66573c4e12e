#include "desktop/board/board_item.hpp"

#include <QGuiApplication>
#include <QStyleHints>
#include <algorithm>
#include <cmath>

#include "board/names.hpp"
#include "records/notation.hpp"

namespace noughts::desktop {
namespace {

constexpr int most_named_side = 19;
constexpr int largest_fixed_side = 9;

}  // namespace

BoardItem::BoardItem(QQuickItem* parent) : QQuickPaintedItem(parent) {
  setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton);
  setAcceptHoverEvents(true);
  connect(this, &BoardItem::restyled, this, [this] { update(); });
}

void BoardItem::set_position(const QVariantMap& position) {
  if (position == position_) return;
  const bool is_first = position_.isEmpty();
  const Diagram before = diagram();
  position_ = position;
  diagram_ = Diagram::of(position);
  hoped_.reset();
  if (is_first || before.edition != diagram_.edition || before.size != diagram_.size) {
    motion_.stop();
    Q_EMIT reshaped();
    return start_afresh();
  }
  if (!look_.is_calm) motion_.follow(before, diagram_);
  if (before.has_lines != diagram_.has_lines || before.is_lettered != diagram_.is_lettered)
    fit_view();
  follow_required_board();
  // A lone pointer is a hint. The ranked ones of an analysis come and go, and must move nothing.
  const auto& pointers = diagram_.pointers;
  if (pointers != before.pointers && !pointers.empty() && pointers.front().rank == 0) {
    cursor_ = pointers.front().cell;
    camera_.reveal(cursor_);
  }
  redraw();
}

void BoardItem::set_look(const QVariantMap& look) {
  look_report_ = look;
  look_ = BoardLook::of(look);
  if (look_.is_calm) motion_.stop();
  update();
}

bool BoardItem::is_zoomable() const {
  return std::max(diagram_.size.width, diagram_.size.height) > largest_fixed_side;
}

QString BoardItem::cursor_cell() const { return QString::fromStdString(cell_name(cursor_)); }

QRect BoardItem::named_rect() const {
  const auto [columns, rows] = diagram_.size;
  const QSize size(std::min(columns, most_named_side), std::min(rows, most_named_side));
  return {QPoint(std::clamp(cursor_.column - (size.width() / 2), 0, columns - size.width()),
                 std::clamp(cursor_.row - (size.height() / 2), 0, rows - size.height())),
          size};
}

QRectF BoardItem::named_area() const {
  const QRect cells = named_rect();
  return camera_.rect_of({cells.left(), cells.top()})
      .united(camera_.rect_of({cells.right(), cells.bottom()}));
}

void BoardItem::choose(const QString& name) {
  if (const auto cell = parse_cell(diagram_.size, name.toStdString())) choose_cell(*cell);
}

void BoardItem::choose_digit(int digit) {
  const auto index = static_cast<std::size_t>(digit - 1);
  if (index < diagram_.keypad.size()) choose_cell(diagram_.keypad[index]);
}

void BoardItem::choose_cell(Cell cell) {
  if (!listens()) return;
  cursor_ = cell;
  if (diagram_.offers(cell)) {
    hoped_ = diagram_.after(cell);
    if (!look_.is_calm) motion_.follow(diagram_, *hoped_);
  }
  redraw();
  Q_EMIT chosen(cursor_cell());
}

void BoardItem::settle() {
  if (!hoped_) return;
  hoped_.reset();
  update();
}

void BoardItem::move_cursor(int columns, int rows) {
  cursor_ = {std::clamp(cursor_.column + columns, 0, diagram_.size.width - 1),
             std::clamp(cursor_.row + rows, 0, diagram_.size.height - 1)};
  hovered_.reset();
  is_untouched_ = false;
  camera_.reveal(cursor_);
  redraw();
}

void BoardItem::zoom(double factor) {
  if (!is_zoomable()) return;
  const QPointF cursor = camera_.rect_of(cursor_).center();
  camera_.zoom(factor, camera_.view().contains(cursor) ? cursor : camera_.view().center());
  is_untouched_ = false;
  redraw();
}

void BoardItem::show_all() {
  camera_.show_all();
  is_untouched_ = false;
  redraw();
}

void BoardItem::reveal_last_move() {
  if (diagram_.last) camera_.reveal(*diagram_.last);
  redraw();
}

void BoardItem::paint(QPainter* painter) {
  if (position_.isEmpty()) return;
  const auto cursor = shows_cursor_ ? std::optional(cursor_) : std::nullopt;
  BoardPainter(*painter, diagram(), camera_, look_, motion_.now())
      .paint(BoardPainter::margins(diagram_, size()), {hovered_ ? hovered_ : cursor, cursor});
}

void BoardItem::geometryChange(const QRectF& now, const QRectF& before) {
  QQuickPaintedItem::geometryChange(now, before);
  hovered_.reset();
  fit_view();
  redraw();
}

void BoardItem::mousePressEvent(QMouseEvent* event) {
  grip_ = event->position();
  is_dragging_ = false;
  pressed_ = event->button() == Qt::LeftButton ? camera_.cell_at(grip_) : std::nullopt;
  // Decided now: a press made while the computer thinks must not play once it has answered.
  may_play_pressed_ = listens();
}

void BoardItem::mouseDoubleClickEvent(QMouseEvent* /*event*/) { pressed_.reset(); }

void BoardItem::mouseMoveEvent(QMouseEvent* event) {
  const QPointF shift = event->position() - grip_;
  const bool is_a_slip =
      !is_dragging_ && shift.manhattanLength() < QGuiApplication::styleHints()->startDragDistance();
  if (is_a_slip || camera_.shows_all()) return;
  is_dragging_ = true;
  is_untouched_ = false;
  pressed_.reset();
  hovered_.reset();
  grip_ = event->position();
  camera_.pan(shift);
  redraw();
}

void BoardItem::mouseReleaseEvent(QMouseEvent* event) {
  const auto cell = std::exchange(pressed_, std::nullopt);
  if (!cell || cell != camera_.cell_at(event->position())) return;
  is_untouched_ = false;
  if (is_zoomable() && camera_.cell_size() < Camera::smallest_playable_cell) {
    cursor_ = *cell;
    camera_.start(diagram_.size, cursor_);
    redraw();
  } else if (may_play_pressed_) {
    choose_cell(*cell);
  }
}

void BoardItem::hoverMoveEvent(QHoverEvent* event) {
  // Qt repeats this after each frame, which must not take the preview from the keyboard.
  if (event->position() == std::exchange(pointer_, event->position())) return;
  const auto cell = camera_.cell_at(event->position());
  if (cell != std::exchange(hovered_, cell) && (diagram_.mover || !diagram_.fouls.empty()))
    update();
}

void BoardItem::hoverLeaveEvent(QHoverEvent* /*event*/) {
  hovered_.reset();
  update();
}

void BoardItem::wheelEvent(QWheelEvent* event) {
  if (!is_zoomable()) return;
  constexpr double notch = 120;
  camera_.zoom(std::pow(1.2, event->angleDelta().y() / notch), event->position());
  hovered_ = camera_.cell_at(event->position());
  is_untouched_ = false;
  redraw();
}

void BoardItem::start_afresh() {
  cursor_ = diagram_.last.value_or(Cell{diagram_.size.width / 2, diagram_.size.height / 2});
  follow_required_board();
  hovered_.reset();
  pressed_.reset();
  is_untouched_ = true;
  fit_view();
  redraw();
}

void BoardItem::follow_required_board() {
  const auto required = diagram_.required_board();
  if (required && board_of(cursor_) != *required) cursor_ = centre_of(*required);
}

void BoardItem::fit_view() {
  const QRectF view = boundingRect().marginsRemoved(BoardPainter::margins(diagram_, size()));
  camera_.set_plates(!diagram_.plates.empty());
  camera_.resize(view.isEmpty() ? QRectF(0, 0, 1, 1) : view);
  if (!is_untouched_) return;
  camera_.start(diagram_.size, cursor_);
  if (!is_zoomable()) camera_.show_all();
}

void BoardItem::redraw() {
  if (const QRect cells = named_rect(); cells != std::exchange(named_, cells)) {
    named_cells_.clear();
    for (int row = cells.bottom(); row >= cells.top(); --row) {
      for (int column = cells.left(); column <= cells.right(); ++column)
        named_cells_ << QString::fromStdString(cell_name({column, row}));
    }
    Q_EMIT renamed();
  }
  update();
  Q_EMIT looked();
}

}  // namespace noughts::desktop
