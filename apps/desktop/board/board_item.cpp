#include "desktop/board/board_item.hpp"

#include <QGuiApplication>
#include <QPainter>
#include <QStyleHints>
#include <algorithm>
#include <cmath>

#include "desktop/board/board_painter.hpp"
#include "text/descriptions.hpp"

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

void BoardItem::set_source(BoardSource* source) {
  if (source_ != nullptr) source_->disconnect(this);
  source_ = source;
  if (source == nullptr) return;
  connect(source, &BoardSource::replaced, this, &BoardItem::start_afresh);
  connect(source, &BoardSource::pointed, this, [this] {
    const std::vector<Pointer> pointers = source_->scene().pointers;
    if (pointers.empty()) return;
    cursor_ = pointers.front().cell;
    move_cursor(0, 0);
  });
  connect(source, &BoardSource::changed, this, [this] {
    follow_required_board();
    rename_cells();
    look();
  });
  start_afresh();
}

void BoardItem::set_style(BoardStyle* style) {
  if (style_ != nullptr) style_->disconnect(this);
  style_ = style;
  if (style != nullptr) connect(style, &BoardStyle::changed, this, &BoardItem::restyled);
}

bool BoardItem::is_zoomable() const {
  return std::max(board_size().width, board_size().height) > largest_fixed_side;
}

QRect BoardItem::named_cells() const {
  const auto [columns, rows] = board_size();
  const QSize size(std::min(columns, most_named_side), std::min(rows, most_named_side));
  return {QPoint(std::clamp(cursor_.column - (size.width() / 2), 0, columns - size.width()),
                 std::clamp(cursor_.row - (size.height() / 2), 0, rows - size.height())),
          size};
}

QRectF BoardItem::named_area() const {
  const QRect cells = named_cells();
  return camera_.rect_of({cells.left(), cells.top()})
      .united(camera_.rect_of({cells.right(), cells.bottom()}));
}

void BoardItem::move_cursor(int columns, int rows) {
  cursor_ = {std::clamp(cursor_.column + columns, 0, board_size().width - 1),
             std::clamp(cursor_.row + rows, 0, board_size().height - 1)};
  hovered_.reset();
  is_untouched_ = false;
  camera_.reveal(cursor_);
  rename_cells();
  look();
}

void BoardItem::zoom(double factor) {
  if (!is_zoomable()) return;
  const QPointF cursor = camera_.rect_of(cursor_).center();
  camera_.zoom(factor, camera_.view().contains(cursor) ? cursor : camera_.view().center());
  is_untouched_ = false;
  look();
}

void BoardItem::show_all() {
  camera_.show_all();
  is_untouched_ = false;
  look();
}

void BoardItem::reveal_last_move() {
  if (const auto last = source_->scene().last_move) camera_.reveal(last->cell);
  look();
}

void BoardItem::paint(QPainter* painter) {
  if (!is_ready()) return;
  const auto cursor = shows_cursor_ ? std::optional(cursor_) : std::nullopt;
  const auto considered = hovered_ ? hovered_ : cursor;
  paint_board(*painter, source_->scene(), {takes_moves_ ? considered : std::nullopt, cursor},
              camera_, *style_);
}

void BoardItem::componentComplete() {
  QQuickPaintedItem::componentComplete();
  start_afresh();
}

void BoardItem::geometryChange(const QRectF& now, const QRectF& before) {
  QQuickPaintedItem::geometryChange(now, before);
  fit_view();
  look();
}

void BoardItem::mousePressEvent(QMouseEvent* event) {
  grip_ = event->position();
  is_dragging_ = false;
  // Decided now: a press made while the computer thinks must not play once it has answered.
  pressed_ =
      takes_moves_ && event->button() == Qt::LeftButton ? camera_.cell_at(grip_) : std::nullopt;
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
  look();
}

void BoardItem::mouseReleaseEvent(QMouseEvent* event) {
  const auto cell = std::exchange(pressed_, std::nullopt);
  if (!cell || cell != camera_.cell_at(event->position())) return;
  cursor_ = *cell;
  is_untouched_ = false;
  if (camera_.cell_size() >= Camera::smallest_playable_cell) {
    Q_EMIT chosen(cursor_cell());
    return;
  }
  camera_.start(board_size(), cursor_);
  look();
}

void BoardItem::hoverMoveEvent(QHoverEvent* event) {
  // Qt repeats this after each frame, which must not take the preview from the keyboard.
  if (event->position() == std::exchange(pointer_, event->position())) return;
  const auto cell = camera_.cell_at(event->position());
  if (cell != std::exchange(hovered_, cell) && takes_moves_) update();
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
  look();
}

QString BoardItem::cursor_name() const {
  if (source_ == nullptr || !board_size().contains(cursor_)) return {};
  return QString::fromStdString(render(describe_cell(*source_->scene().position, cursor_)));
}

void BoardItem::start_afresh() {
  if (!is_ready()) return;
  const auto last = source_->scene().last_move;
  cursor_ = last ? last->cell : Cell{board_size().width / 2, board_size().height / 2};
  follow_required_board();
  hovered_.reset();
  pressed_.reset();
  is_untouched_ = true;
  fit_view();
  rename_cells();
  look();
}

void BoardItem::follow_required_board() {
  const auto required = source_->scene().position->required_board();
  if (required && board_of(cursor_) != *required) cursor_ = centre_of(*required);
}

void BoardItem::fit_view() {
  if (!is_ready() || width() <= 0 || height() <= 0) return;
  camera_.resize(boundingRect().marginsRemoved(coordinate_margins(source_->scene(), *style_)));
  if (!is_untouched_) return;
  camera_.start(board_size(), cursor_);
  if (!is_zoomable()) camera_.show_all();
}

void BoardItem::rename_cells() {
  const QRect cells = named_cells();
  cell_names_.clear();
  const Position& position = *source_->scene().position;
  for (int row = cells.bottom(); row >= cells.top(); --row) {
    for (int column = cells.left(); column <= cells.right(); ++column)
      cell_names_ << QString::fromStdString(render(describe_cell(position, {column, row})));
  }
  Q_EMIT renamed();
}

void BoardItem::look() {
  update();
  Q_EMIT looked();
}

}  // namespace noughts::desktop
