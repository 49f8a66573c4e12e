#include "desktop/board/board_painter.hpp"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "desktop/widgets/art.hpp"

namespace noughts::desktop {
namespace {

constexpr double smallest_drawn_cell = 6;
constexpr int label_pixels = 12;

bool has_coordinates(const BoardScene& scene, const BoardStyle& style) {
  return style.coordinates && scene.ruling != BoardScene::Ruling::keypad;
}

QRectF inset(const QRectF& rect, double by) { return rect.adjusted(by, by, -by, -by); }

QColor faded(QColor colour, float opacity) {
  colour.setAlphaF(opacity);
  return colour;
}

/// Labels only every so many lines, so that none overlap.
int label_step(double cell_size, double room) {
  for (const int step : {1, 2, 5, 10, 20, 50, 100}) {
    if (step * cell_size >= room) return step;
  }
  return 200;
}

class BoardPainter {
 public:
  BoardPainter(QPainter& painter, const BoardScene& scene, const Camera& camera,
               const BoardStyle& style)
      : painter_(&painter),
        scene_(&scene),
        position_(scene.position),
        camera_(&camera),
        style_(&style) {}

  void paint(Attention attention) const {
    if (has_coordinates(*scene_, *style_)) coordinates();
    painter_->setClipRect(inset(camera_->view(), -2));
    for (const SmallBoard& board : scene_->small_boards) {
      if (board.is_playable) painter_->fillRect(rect_of(board.square), style_->playable);
    }
    pieces();
    lines(1);
    if (has_small_boards()) {
      closed_boards();
      lines(3);
    }
    painter_->setRenderHint(QPainter::Antialiasing);
    if (attention.considered && !position_->check(*attention.considered))
      preview(*attention.considered);
    if (scene_->pending || scene_->last_move)
      last_move(scene_->pending ? Move{*scene_->pending} : *scene_->last_move);
    if (scene_->line) winning_line(*scene_->line);
    for (const Pointer& one : scene_->pointers) pointer(one);
    if (attention.cursor) outline(camera_->rect_of(*attention.cursor), style_->focus, stroke() + 1);
  }

 private:
  bool has_small_boards() const { return scene_->ruling == BoardScene::Ruling::small_boards; }
  double cell() const { return camera_->cell_size(); }
  double stroke() const { return std::clamp(cell() / 16, 2.0, 4.0); }

  QRectF rect_of(Square board) const {
    return camera_->rect_of(cell_in(board, Square(1)))
        .united(camera_->rect_of(cell_in(board, Square(9))));
  }

  QImage image(const QString& name, const QColor& colour, double side) const {
    const double ratio = painter_->deviceTransform().m11();
    return render_art(name, colour, std::max(1, static_cast<int>(std::lround(side * ratio))));
  }

  QImage piece(Mark mark, double side) const {
    return mark == Mark::x ? image(style_->x_art, style_->x_colour, side)
                           : image(style_->o_art, style_->o_colour, side);
  }

  void outline(const QRectF& rect, const QColor& colour, double width,
               Qt::PenStyle dashes = Qt::SolidLine) const {
    const double radius = std::min(rect.width() / 6, 12.0);
    painter_->setBrush(Qt::NoBrush);
    painter_->setPen(QPen(colour, width, dashes));
    painter_->drawRoundedRect(inset(rect, (width / 2) + 1), radius, radius);
  }

  void coordinates() const {
    const QRect seen = camera_->visible_cells();
    const QRectF board = camera_->board_rect() & camera_->view();
    QFont font = painter_->font();
    font.setPixelSize(label_pixels);
    painter_->setFont(font);
    painter_->setPen(style_->labels);

    const double widest = (9.0 * static_cast<double>(column_name(seen.right()).size())) + 3;
    for (int column = seen.left(); column <= seen.right(); ++column) {
      const double x = camera_->rect_of({column, 0}).center().x();
      if (column % label_step(cell(), widest) != 0 || x < board.left() ||
          x + (widest / 2) > camera_->view().right() + 3)
        continue;
      painter_->drawText(QRectF(x - 30, board.bottom() + 3, 60, 18), Qt::AlignCenter,
                         QString::fromStdString(column_name(column)));
    }
    for (int row = seen.top(); row <= seen.bottom(); ++row) {
      const double y = camera_->rect_of({0, row}).center().y();
      if ((row + 1) % label_step(cell(), 15) != 0 || y < board.top() || y > board.bottom())
        continue;
      painter_->drawText(QRectF(board.left() - 47, y - 9, 40, 18),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(row + 1));
    }
  }

  void pieces() const {
    const QRect seen = camera_->visible_cells();
    const bool are_dots = cell() < smallest_drawn_cell;
    const PerMark<QImage> images{piece(Mark::x, cell()), piece(Mark::o, cell())};
    const auto landing = scene_->last_cell();
    const auto draw = [&](Cell at, Mark mark) {
      const QRectF rect = camera_->rect_of(at);
      if (are_dots) {
        painter_->fillRect(inset(rect, std::min(0.0, (cell() - 2) / 2)),
                           mark == Mark::x ? style_->x_colour : style_->o_colour);
        return;
      }
      const bool is_landing = at == landing;
      painter_->setRenderHint(QPainter::SmoothPixmapTransform, is_landing && style_->landing != 1);
      painter_->drawImage(inset(rect, is_landing ? cell() * 0.15 * (1 - style_->landing) : 0),
                          images[mark]);
    };
    position_->visit([&](const auto& board) {
      for (int row = seen.top(); row <= seen.bottom(); ++row) {
        for (int column = seen.left(); column <= seen.right(); ++column) {
          if (const auto mark = board.at({column, row})) draw({column, row}, *mark);
        }
      }
    });
    if (scene_->pending) draw(*scene_->pending, position_->turn());
  }

  /// The width of the line before column or row `index`; 0 for none.
  double line_width(int index, int total) const {
    const bool is_edge = index == 0 || index == total;
    if (scene_->ruling == BoardScene::Ruling::keypad)
      return is_edge ? 0 : std::max(2.0, std::round(cell() / 24));
    if (has_small_boards() && index % 3 == 0) return std::max(2.0, std::round(cell() / 15));
    if (is_edge) return 2;
    return cell() >= smallest_drawn_cell ? 1 : 0;
  }

  /// Every `step`th line each way.
  void lines(int step) const {
    const QRect seen = camera_->visible_cells();
    const QRectF board = camera_->board_rect();
    const double overhang = line_width(0, 1) / 2;
    const QRectF span = inset(board & camera_->view(), -overhang);
    for (int column = seen.left(); column <= seen.right() + 1; column += step) {
      const double width = line_width(column, position_->size().width);
      const double x = std::floor(board.left() + (column * cell()) - (width / 2));
      if (width > 0) painter_->fillRect(QRectF(x, span.top(), width, span.height()), style_->lines);
    }
    for (int row = seen.top(); row <= seen.bottom() + 1; row += step) {
      const double width = line_width(row, position_->size().height);
      const double y = std::floor(board.bottom() - (row * cell()) - (width / 2));
      if (width > 0) painter_->fillRect(QRectF(span.left(), y, span.width(), width), style_->lines);
    }
  }

  void closed_boards() const {
    for (const auto& [board, owner, is_open, is_playable] : scene_->small_boards) {
      if (is_open) continue;
      const QRectF rect = rect_of(board);
      painter_->fillRect(rect, faded(style_->background, owner ? 0.86F : 0.66F));
      const QRectF big = inset(rect, std::round(cell() / 6));
      if (owner) painter_->drawImage(big, piece(*owner, big.width()));
    }
  }

  /// The piece that a move would place and the small boards to which it could lead.
  void preview(Cell at) const {
    painter_->setOpacity(0.35);
    painter_->drawImage(camera_->rect_of(at), piece(position_->turn(), cell()));
    painter_->setOpacity(1);
    const Destination next = position_->destination(at);
    for (const Square board : all_squares) {
      if (!next.boards[board.index()]) continue;
      outline(inset(rect_of(board), stroke()), style_->focus, stroke(), Qt::DashLine);
      if (next.by_chance) die(board);
    }
  }

  /// On the crossing of its lines, where it hides no piece.
  void die(Square board) const {
    const double side = std::round(std::max(cell() * 0.62, 20.0));
    const QPointF corner =
        camera_->rect_of(centre_of(board)).topRight() - (QPointF(side, side) / 2);
    painter_->drawImage(QRectF(corner, QSizeF(side, side)), image("die", {}, side));
  }

  void last_move(const Move& move) const {
    if (move.drawn) die(*move.drawn);
    const QRectF rect = camera_->rect_of(move.cell);
    const QRectF room = inset(camera_->view(), 12);
    if (camera_->view().intersects(rect)) {
      outline(inset(rect, std::min(cell() / 20, (cell() - 14) / 2)), style_->marker, stroke());
      return;
    }
    // Out of sight: an arrow at the edge points to it, so that the view need not jump.
    const QPointF tip(std::clamp(rect.center().x(), room.left(), room.right()),
                      std::clamp(rect.center().y(), room.top(), room.bottom()));
    painter_->save();
    painter_->translate(tip);
    painter_->rotate(-QLineF(tip, rect.center()).angle());
    painter_->setPen(QPen(style_->background, 2));
    painter_->setBrush(style_->marker);
    painter_->drawPolygon(QPolygonF({{12, 0}, {-14, -13}, {-7, 0}, {-14, 13}}));
    painter_->restore();
  }

  /// Advice is a disc with a tick or a number, and a mistake a badge with a question mark, so that
  /// neither depends on its colour.
  void pointer(const Pointer& pointer) const {
    const QRectF rect = camera_->rect_of(pointer.cell);
    const bool is_advice = pointer.kind == Pointer::Kind::advice;
    const double radius = std::clamp(cell() * (is_advice ? 0.36 : 0.26), 8.0, 30.0);
    QPointF centre = rect.center();
    if (position_->at(pointer.cell))
      centre += QPointF(1, -1) * std::max((cell() / 2) - radius, radius);
    if (!is_advice) outline(rect, style_->mistake, stroke() + 1);
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(is_advice ? style_->advice : style_->mistake);
    painter_->drawEllipse(centre, radius, radius);
    painter_->setPen(
        QPen(style_->background, radius / 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (is_advice && pointer.rank == 0) {
      const auto at = [&](double x, double y) { return centre + (QPointF(x, y) * radius); };
      painter_->drawPolyline(QPolygonF({at(-0.45, 0), at(-0.1, 0.38), at(0.48, -0.35)}));
      return;
    }
    QFont font = painter_->font();
    font.setPixelSize(static_cast<int>(radius * 1.4));
    font.setBold(true);
    painter_->setFont(font);
    painter_->drawText(QRectF(centre, centre).adjusted(-radius, -radius, radius, radius),
                       Qt::AlignCenter, is_advice ? QString::number(pointer.rank) : "?");
  }

  void winning_line(const Run& run) const {
    const QLineF whole(camera_->rect_of(run.first).center(), camera_->rect_of(run.last()).center());
    const QLineF drawn(whole.p1(), whole.pointAt(style_->striking));
    const double width = std::max(3.0, cell() * (has_small_boards() ? 0.26 : 0.1));
    for (const auto& [colour, extra] :
         {std::pair{style_->background, width / 3}, std::pair{style_->marker, 0.0}}) {
      painter_->setPen(QPen(colour, width + extra, Qt::SolidLine, Qt::RoundCap));
      painter_->drawLine(drawn);
    }
  }

  QPainter* painter_;
  const BoardScene* scene_;
  const Position* position_;
  const Camera* camera_;
  const BoardStyle* style_;
};

}  // namespace

QMarginsF coordinate_margins(const BoardScene& scene, const BoardStyle& style) {
  if (!has_coordinates(scene, style)) return {3, 3, 3, 3};
  return {12.0 + (8 * static_cast<double>(std::to_string(scene.size().height).size())), 3, 3, 22};
}

void paint_board(QPainter& painter, const BoardScene& scene, Attention attention,
                 const Camera& camera, const BoardStyle& style) {
  BoardPainter(painter, scene, camera, style).paint(attention);
}

}  // namespace noughts::desktop
