#pragma once

#include <QRect>
#include <QRectF>
#include <optional>

#include "board/cell.hpp"

namespace noughts::desktop {

/// Which part of a board a rectangle of the screen shows, and how large.
class Camera {
 public:
  /// Smaller cells are for looking, not for playing.
  static constexpr double smallest_playable_cell = 12;

  /// The whole board if its cells would be comfortable; else the part round `focus`.
  void start(Size board, Cell focus);
  void resize(const QRectF& view);
  /// Whether each 3x3 cells draw together on a plate.
  void set_plates(bool has_plates) { has_plates_ = has_plates; }

  const QRectF& view() const { return view_; }
  double cell_size() const { return cell_size_; }
  bool shows_all() const { return cell_size_ <= fitting_size(); }
  QRectF board_rect() const;
  QRectF rect_of(Cell cell) const;
  QRectF rect_of(Square plate) const;
  std::optional<Cell> cell_at(QPointF point) const;
  /// Columns and rows, as x and y.
  QRect visible_cells() const;

  /// Keeps what is under `fixed` where it is.
  void zoom(double factor, QPointF fixed);
  void show_all();
  void pan(QPointF shift);
  /// Moves as little as shows `cell` and its neighbours.
  void reveal(Cell cell);

 private:
  double fitting_size() const;
  /// Where the nine cells of a plate lie.
  QRectF inside_of(Square plate) const;
  void settle();

  Size board_{3, 3};
  bool has_plates_ = false;
  QRectF view_{0, 0, 1, 1};
  double cell_size_ = 1;
  double wanted_size_ = 0;  ///< 0 while the board follows the size of the view.
  QPointF centre_;          ///< In cells, from the top left.
};

}  // namespace noughts::desktop
