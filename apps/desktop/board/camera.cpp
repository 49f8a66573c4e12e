#include "desktop/board/camera.hpp"

#include <algorithm>
#include <cmath>

#include "desktop/board/diagram.hpp"
#include "desktop/widgets/sizes.hpp"

namespace noughts::desktop {
namespace {

constexpr double smallest_comfortable_cell = 18;
constexpr int largest_usual_side = 19;
constexpr double usual_cell = 34;
constexpr double largest_zoomed_cell = 96;

/// Where the middle of a view that spans `seen` cells may lie on a side of `total`.
double within(double centre, double seen, int total) {
  return seen >= total ? total / 2.0 : std::clamp(centre, seen / 2, total - (seen / 2));
}

int whole(double value) { return static_cast<int>(std::floor(value)); }

}  // namespace

void Camera::start(Size board, Cell focus) {
  board_ = board;
  const bool is_usual = std::max(board.width, board.height) <= largest_usual_side;
  const double least = is_usual ? smallest_playable_cell : smallest_comfortable_cell;
  wanted_size_ = fitting_size() >= least ? 0 : usual_cell;
  centre_ = {focus.column + 0.5, board.height - focus.row - 0.5};
  settle();
}

void Camera::resize(const QRectF& view) {
  view_ = view;
  settle();
}

QRectF Camera::board_rect() const {
  const QPoint corner = (view_.center() - (centre_ * cell_size_)).toPoint();
  return {corner, QSizeF(board_.width, board_.height) * cell_size_};
}

QRectF Camera::rect_of(Square plate) const {
  const double side = 3 * cell_size_;
  const double half_gap = cell_size_ * sizes().plate_gap * 0.42;
  const QPointF steps(plate.cell().column, 2 - plate.cell().row);
  return QRectF(board_rect().topLeft() + (steps * side), QSizeF(side, side))
      .adjusted(half_gap, half_gap, -half_gap, -half_gap);
}

QRectF Camera::inside_of(Square plate) const {
  const QRectF whole_plate = rect_of(plate);
  const double side = whole_plate.width() * 3 / (3 + (2 * sizes().plate_padding));
  QRectF inside(0, 0, side, side);
  if (cell_size_ >= smallest_comfortable_cell) inside.setSize(QSizeF(3, 3) * std::round(side / 3));
  inside.moveCenter(whole_plate.center());
  if (cell_size_ >= smallest_comfortable_cell) inside.moveTopLeft(inside.topLeft().toPoint());
  return inside;
}

QRectF Camera::rect_of(Cell cell) const {
  if (has_plates_) {
    const QRectF inside = inside_of(board_of(cell));
    const QPointF steps(cell.column % 3, 2 - (cell.row % 3));
    return {inside.topLeft() + (steps * inside.width() / 3), inside.size() / 3};
  }
  const QPointF steps(cell.column, board_.height - 1 - cell.row);
  return {board_rect().topLeft() + (steps * cell_size_), QSizeF(cell_size_, cell_size_)};
}

std::optional<Cell> Camera::cell_at(QPointF point) const {
  const QPointF steps = (point - board_rect().topLeft()) / cell_size_;
  const Cell cell{whole(steps.x()), board_.height - 1 - whole(steps.y())};
  if (!view_.contains(point) || !board_.contains(cell)) return std::nullopt;
  if (!has_plates_) return cell;
  const QRectF inside = inside_of(board_of(cell));
  const QPointF off = (point - inside.center()) * 3 / inside.width();
  const auto step = [](double cells) { return std::clamp(whole(cells + 0.5), -1, 1); };
  return centre_of(board_of(cell)) + Direction{step(off.x()), -step(off.y())};
}

QRect Camera::visible_cells() const {
  const QRectF board = board_rect();
  const QRect touched(QPoint(whole((view_.left() - board.left()) / cell_size_),
                             whole((board.bottom() - view_.bottom()) / cell_size_)),
                      QPoint(whole((view_.right() - board.left()) / cell_size_),
                             whole((board.bottom() - view_.top()) / cell_size_)));
  return touched & QRect(0, 0, board_.width, board_.height);
}

void Camera::zoom(double factor, QPointF fixed) {
  const QPointF offset = fixed - view_.center();
  const QPointF held = centre_ + (offset / cell_size_);
  // Sizes are whole pixels, so small steps add up here before they show.
  wanted_size_ = std::min(std::max(wanted_size_, cell_size_) * factor, largest_zoomed_cell);
  if (wanted_size_ <= fitting_size()) wanted_size_ = 0;
  settle();
  centre_ = held - (offset / cell_size_);
  settle();
}

void Camera::show_all() {
  wanted_size_ = 0;
  settle();
}

void Camera::pan(QPointF shift) {
  centre_ -= shift / cell_size_;
  settle();
}

void Camera::reveal(Cell cell) {
  const QRectF wanted = rect_of(cell).adjusted(-cell_size_, -cell_size_, cell_size_, cell_size_);
  pan({std::max(0.0, view_.left() - wanted.left()) - std::max(0.0, wanted.right() - view_.right()),
       std::max(0.0, view_.top() - wanted.top()) -
           std::max(0.0, wanted.bottom() - view_.bottom())});
}

double Camera::fitting_size() const {
  return std::max(0.01, std::min(view_.width() / board_.width, view_.height() / board_.height));
}

void Camera::settle() {
  const double size = std::max(wanted_size_, fitting_size());
  // On whole pixels, lines and pieces are sharp.
  cell_size_ = size >= smallest_playable_cell ? std::floor(size) : size;
  centre_ = {within(centre_.x(), view_.width() / cell_size_, board_.width),
             within(centre_.y(), view_.height() / cell_size_, board_.height)};
}

}  // namespace noughts::desktop
