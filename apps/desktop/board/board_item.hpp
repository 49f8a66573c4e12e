#pragma once

#include <QPointer>
#include <QQuickPaintedItem>
#include <optional>

#include "desktop/board/board_source.hpp"
#include "desktop/board/board_style.hpp"
#include "desktop/board/camera.hpp"

namespace noughts::desktop {

/// A board on the screen. It turns the mouse into cells, and leaves it to others to play them.
/// A cell is a point of its column and row.
class BoardItem : public QQuickPaintedItem {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(noughts::desktop::BoardSource* source READ source WRITE set_source NOTIFY looked)
  Q_PROPERTY(noughts::desktop::BoardStyle* style READ style WRITE set_style NOTIFY looked)
  Q_PROPERTY(bool takesMoves MEMBER takes_moves_ NOTIFY restyled)
  Q_PROPERTY(bool showsCursor MEMBER shows_cursor_ NOTIFY restyled)
  Q_PROPERTY(bool zoomable READ is_zoomable NOTIFY looked)
  Q_PROPERTY(QPoint cursorCell READ cursor_cell NOTIFY looked)
  Q_PROPERTY(QString cursorName READ cursor_name NOTIFY looked)
  /// The cells round the cursor that have a name for screen readers: all, on a board of usual size.
  Q_PROPERTY(QRect namedCells READ named_cells NOTIFY looked)
  Q_PROPERTY(QRectF namedArea READ named_area NOTIFY looked)
  /// Row by row from the top.
  Q_PROPERTY(QStringList cellNames MEMBER cell_names_ NOTIFY renamed)

 public:
  explicit BoardItem(QQuickItem* parent = nullptr);

  BoardSource* source() const { return source_; }
  void set_source(BoardSource* source);
  BoardStyle* style() const { return style_; }
  void set_style(BoardStyle* style);
  const Camera& camera() const { return camera_; }

  bool is_zoomable() const;
  QPoint cursor_cell() const { return {cursor_.column, cursor_.row}; }
  QString cursor_name() const;
  QRect named_cells() const;
  QRectF named_area() const;

  Q_INVOKABLE void move_cursor(int columns, int rows);
  Q_INVOKABLE void zoom(double factor);
  Q_INVOKABLE void show_all();
  Q_INVOKABLE void reveal_last_move();
  /// Goes there with the cursor too, close enough to play.
  Q_INVOKABLE void go_to_last_move() { start_afresh(); }

  void paint(QPainter* painter) override;

 Q_SIGNALS:
  void chosen(QPoint cell);
  void looked();
  void renamed();
  void restyled();

 protected:
  void componentComplete() override;
  void geometryChange(const QRectF& now, const QRectF& before) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void hoverMoveEvent(QHoverEvent* event) override;
  void hoverLeaveEvent(QHoverEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  bool is_ready() const { return source_ != nullptr && style_ != nullptr; }
  Size board_size() const { return source_ != nullptr ? source_->scene().size() : keypad_size; }
  void start_afresh();
  void follow_required_board();
  void fit_view();
  void rename_cells();
  void look();

  QPointer<BoardSource> source_;
  QPointer<BoardStyle> style_;
  Camera camera_;
  Cell cursor_;
  std::optional<Cell> hovered_;
  std::optional<Cell> pressed_;  ///< Set while a release would play it.
  QPointF pointer_;
  QPointF grip_;
  bool is_dragging_ = false;
  bool is_untouched_ = true;  ///< Until the user moves the view, it follows the layout.
  bool takes_moves_ = false;
  bool shows_cursor_ = false;
  QStringList cell_names_;
};

}  // namespace noughts::desktop
