#include "desktop/board/board_painter.hpp"

#include <QEasingCurve>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "desktop/widgets/art.hpp"
#include "desktop/widgets/sizes.hpp"

namespace noughts::desktop {
namespace {

constexpr double smallest_drawn_cell = 5;
constexpr int most_tiles_drawn_singly = 100;

double overshoot(double progress) {
  return QEasingCurve(QEasingCurve::OutBack).valueForProgress(progress);
}

}  // namespace

BoardPainter::BoardPainter(QPainter& painter, const Diagram& diagram, const Camera& camera,
                           const BoardLook& look, Motion motion)
    : painter_(&painter), diagram_(&diagram), camera_(&camera), look_(&look), motion_(motion) {}

void BoardPainter::paint(QMarginsF margins, Attention attention) const {
  painter_->setRenderHint(QPainter::Antialiasing);
  if (diagram_->has_lines) wood(margins);
  coordinates(margins);
  if (!camera_->shows_all()) painter_->setClipRect(camera_->view().toRect());
  if (diagram_->plates.empty()) {
    diagram_->has_lines ? glow() : tiles();
    const QRect seen = camera_->visible_cells();
    for (const auto& [at, mark] : diagram_->pieces) {
      if (seen.contains(at.column, at.row)) piece(at, mark);
    }
  } else {
    for (const Square square : all_squares) plate(square);
  }
  if (attention.considered && diagram_->offers(*attention.considered))
    preview(*attention.considered);
  for (const auto& [at, why] : diagram_->fouls) foul(at, at == attention.considered);
  if (diagram_->drawn) die(*diagram_->drawn);
  for (const Diagram::Pointer& one : diagram_->pointers) pointer(one);
  for (const Diagram::Sign& one : diagram_->signs) sign(one);
  if (attention.cursor) outline(camera_->rect_of(*attention.cursor), look_->focus);
  if (diagram_->last) arrow(*diagram_->last);
}

void BoardPainter::wood(QMarginsF margins) const {
  const QRectF board = camera_->board_rect();
  const QRectF slab = (board & camera_->view()).marginsAdded(margins);
  const double side = std::min(slab.width(), slab.height());
  const double radius = std::min(side / 9, std::max(16.0, side / 32));
  const double lip = margins.isNull() ? 0 : std::round(radius / 5);
  painter_->setPen(Qt::NoPen);
  painter_->setBrush(blend(look_->wood, look_->wood_ink, 0.3));
  if (lip > 0) painter_->drawRoundedRect(slab.adjusted(0, lip, 0, 0), radius, radius);
  painter_->setBrush(look_->wood);
  painter_->drawRoundedRect(slab.adjusted(0, 0, 0, -lip), radius, radius);
  if (cell() < smallest_drawn_cell) return;
  const QColor lines = blend(look_->wood, look_->wood_ink, cell() < 16 ? 0.5 : 0.8);
  rule(inset(board, cell() / 2) & camera_->view(), 0.5, lines);
  painter_->setBrush(lines);
  for (const Cell point : diagram_->star_points) {
    const QPointF centre = camera_->rect_of(point).center();
    if (!camera_->view().contains(centre)) continue;
    painter_->drawEllipse(QPointF(std::floor(centre.x()) + 0.5, std::floor(centre.y()) + 0.5),
                          cell() / 9, cell() / 9);
  }
}

/// Hairlines within `area`, at that share of each cell.
void BoardPainter::rule(const QRectF& area, double offset, const QColor& colour) const {
  const QRect seen = camera_->visible_cells();
  const QRectF whole(QPointF(std::floor(area.left()), std::floor(area.top())),
                     QPointF(std::floor(area.right()) + 1, std::floor(area.bottom()) + 1));
  for (int column = seen.left(); column <= seen.right(); ++column) {
    const double x = std::floor(camera_->rect_of({column, 0}).left() + (offset * cell()));
    painter_->fillRect(QRectF(x, whole.top(), 1, whole.height()) & inset(whole, -0.01), colour);
  }
  for (int row = seen.top(); row <= seen.bottom(); ++row) {
    const double y = std::floor(camera_->rect_of({0, row}).top() + (offset * cell()));
    painter_->fillRect(QRectF(whole.left(), y, whole.width(), 1) & inset(whole, -0.01), colour);
  }
}

void BoardPainter::glow() const {
  const double radius = cell() * 0.95 * motion_.lighting;
  painter_->setPen(Qt::NoPen);
  for (const Cell at : diagram_->winning) {
    QRadialGradient light(camera_->rect_of(at).center(), radius);
    light.setColorAt(0.6, QColor(255, 255, 255, 210));
    light.setColorAt(1, QColor(255, 255, 255, 0));
    painter_->setBrush(light);
    painter_->drawEllipse(light.center(), radius, radius);
  }
}

void BoardPainter::tiles() const {
  const QRect seen = camera_->visible_cells();
  const bool are_many = seen.width() * seen.height() > most_tiles_drawn_singly;
  if (are_many && cell() < Camera::smallest_playable_cell) {
    const QRectF board = camera_->board_rect() & camera_->view();
    painter_->setPen(look_->cell_edge);
    painter_->setBrush(look_->cell);
    painter_->drawRect(inset(board, 0.5));
    if (cell() >= smallest_drawn_cell)
      rule(inset(board, 1), 0, blend(look_->cell, look_->cell_edge, 0.4));
    return;
  }
  QImage one;
  if (are_many) {
    const double ratio = painter_->deviceTransform().m11();
    one = QImage(QSizeF(cell() * ratio, cell() * ratio).toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    one.fill(Qt::transparent);
    QPainter on_it(&one);
    on_it.setRenderHint(QPainter::Antialiasing);
    on_it.scale(ratio, ratio);
    BoardPainter(on_it, *diagram_, *camera_, *look_)
        .tile({0, 0, cell(), cell()}, look_->cell, look_->cell_edge);
  }
  for (int row = seen.top(); row <= seen.bottom(); ++row) {
    for (int column = seen.left(); column <= seen.right(); ++column) {
      const QRectF rect = camera_->rect_of({column, row});
      are_many ? painter_->drawImage(rect, one) : tile(rect, look_->cell, look_->cell_edge);
    }
  }
}

void BoardPainter::tile(const QRectF& rect, const QColor& face, const QColor& edge) const {
  const double half_gap = rect.width() * sizes().tile_gap / 2;
  const bool is_outlined = rect.width() >= Camera::smallest_playable_cell + 4;
  const QRectF shape = is_outlined ? inset(rect, std::ceil(half_gap - 0.3) + 0.5)
                                   : inset(rect, std::max(half_gap, 0.5));
  const double radius = shape.width() * sizes().tile_radius;
  const bool needs_edge = is_outlined || diagram_->plates.empty();
  painter_->setPen(needs_edge ? QPen(edge, is_outlined ? 1 : 0.6) : QPen(Qt::NoPen));
  painter_->setBrush(face);
  painter_->drawRoundedRect(shape, radius, radius);
}

void BoardPainter::plate(Square square) const {
  const Diagram::Plate& state = diagram_->plates[square.index()];
  const double closing = motion_.closing_plates[square.index()] ? motion_.closing : 1;
  if (!state.owner || closing < 1) {
    painter_->setOpacity(state.is_full ? std::lerp(1, sizes().faded, closing) : 1);
    open_plate(square);
  }
  if (state.owner) won_plate(square, *state.owner, closing);
  painter_->setOpacity(1);
  if (!state.is_playable) return;
  const double width = std::max(1.2, cell() / (diagram_->required_board() ? 13 : 30));
  frame(square, QPen(look_->pieces[diagram_->turn].colour, width));
}

void BoardPainter::open_plate(Square square) const {
  painter_->setPen(Qt::NoPen);
  painter_->setBrush(look_->plate);
  painter_->drawRoundedRect(camera_->rect_of(square), plate_radius(), plate_radius());
  const BoardLook::Piece& mover = look_->pieces[diagram_->turn];
  // Where any board may be played, a full tint would flood them all.
  const QColor tint = blend(look_->cell, mover.tint, diagram_->required_board() ? 1 : 0.45);
  for (const Square place : all_squares) {
    const Cell at = centre_of(square) + Direction{place.cell().column - 1, place.cell().row - 1};
    const auto taken = diagram_->pieces.find(at);
    const bool is_empty = taken == diagram_->pieces.end();
    const bool invites = is_empty && diagram_->plates[square.index()].is_playable;
    tile(camera_->rect_of(at), invites ? tint : look_->cell, look_->cell_edge);
    if (!is_empty) piece(at, taken->second);
  }
}

void BoardPainter::won_plate(Square square, Mark owner, double closing) const {
  const BoardLook::Piece& art = look_->pieces[owner];
  const bool wins = diagram_->winning.contains(centre_of(square));
  const double light = wins ? motion_.lighting : 0;
  const QRectF rect = camera_->rect_of(square);
  painter_->setOpacity(std::min(1.0, closing * 1.6));
  painter_->setPen(Qt::NoPen);
  painter_->setBrush(blend(art.tint, look_->main, light));
  painter_->drawRoundedRect(rect, plate_radius(), plate_radius());
  if (!wins) painter_->setOpacity(painter_->opacity() * fading());
  stamp(art.art, light > 0.5 ? art.on_win : art.colour, inset(rect, std::round(cell() / 8)),
        overshoot(closing));
}

void BoardPainter::piece(Cell at, Mark mark) const {
  const BoardLook::Piece& art = look_->pieces[mark];
  const QRectF rect = camera_->rect_of(at);
  if (cell() < smallest_drawn_cell && diagram_->plates.empty()) {
    const QRectF dot = inset(rect, std::min(0.0, (cell() - 4) / 2));
    return diagram_->has_lines ? stamp(art.art, art.colour, dot)
                               : painter_->fillRect(dot, art.colour);
  }
  const bool wins = diagram_->plates.empty() && diagram_->winning.contains(at);
  const double opacity = painter_->opacity();
  if (!wins) painter_->setOpacity(opacity * fading());
  diagram_->has_lines ? under_stone(rect, at) : under_tile_piece(rect, at, mark);
  const double landing = at == diagram_->last ? motion_.landing : 1;
  const double swell = wins ? 0.12 * std::sin(motion_.lighting * std::numbers::pi) : 0;
  stamp(art.art, wins && motion_.lighting > 0.5 ? art.on_win : art.colour,
        diagram_->has_lines ? rect : inset(rect, std::round(rect.width() * 0.05)),
        std::lerp(0.55, 1, overshoot(landing)) + swell);
  caption(at, mark);
  painter_->setOpacity(opacity);
}

void BoardPainter::under_tile_piece(const QRectF& rect, Cell at, Mark mark) const {
  const BoardLook::Piece& art = look_->pieces[mark];
  if (diagram_->plates.empty() && diagram_->winning.contains(at)) {
    tile(rect, blend(look_->cell, look_->main, motion_.lighting), look_->main_edge);
  } else if (at == diagram_->last) {
    tile(rect, art.tint, art.colour);
  }
}

/// Its shadow, or the ring of a win.
void BoardPainter::under_stone(const QRectF& rect, Cell at) const {
  const double radius = rect.width() * sizes().stone / 2;
  if (diagram_->winning.contains(at)) {
    const double ring = radius * (1 + (0.16 * motion_.lighting));
    painter_->setPen(QPen(look_->wood_ink, 1));
    painter_->setBrush(look_->main);
    return painter_->drawEllipse(rect.center(), ring, ring);
  }
  if (cell() < 16 || (at == diagram_->last && motion_.landing < 0.5)) return;
  QColor shadow = look_->wood_ink;
  shadow.setAlphaF(0.3F);
  painter_->setPen(Qt::NoPen);
  painter_->setBrush(shadow);
  painter_->drawEllipse(rect.center() + (QPointF(0.05, 0.1) * radius), radius, radius);
}

void BoardPainter::stamp(const QString& art, const QColor& colour, const QRectF& rect,
                         double scale) const {
  const double ratio = painter_->deviceTransform().m11();
  const int pixels = std::max(1, static_cast<int>(std::lround(rect.width() * ratio)));
  painter_->setRenderHint(QPainter::SmoothPixmapTransform, std::abs(scale - 1) > 0.001);
  painter_->drawImage(inset(rect, rect.width() * (1 - scale) / 2), render_art(art, colour, pixels));
}

double BoardPainter::stroke() const { return std::clamp(cell() / 14, 2.0, 6.0); }

double BoardPainter::plate_radius() const {
  return cell() * (sizes().tile_radius + sizes().plate_padding) * 0.9;
}

double BoardPainter::fading() const {
  // A faint stone would vanish in the wood.
  return diagram_->winning.empty() || diagram_->has_lines
             ? 1
             : std::lerp(1, sizes().faded, motion_.lighting);
}

}  // namespace noughts::desktop
