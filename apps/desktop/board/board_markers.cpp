#include <algorithm>
#include <cmath>

#include "board/names.hpp"
#include "desktop/board/board_painter.hpp"
#include "desktop/widgets/sizes.hpp"

namespace noughts::desktop {
namespace {

/// Labels only every so many lines, so that none overlap.
int label_step(double cell_size, double room) {
  for (const int step : {1, 2, 5, 10, 20, 50, 100}) {
    if (step * cell_size >= room) return step;
  }
  return 200;
}

QRectF square_round(QPointF centre, double radius) {
  return QRectF(centre, centre).adjusted(-radius, -radius, radius, radius);
}

}  // namespace

QMarginsF BoardPainter::margins(const Diagram& diagram, QSizeF item) {
  const double side = std::min(item.width(), item.height());
  const bool is_crowded = !diagram.plates.empty() && side < 440;
  const bool is_bare = !diagram.has_lines && (diagram.size == keypad_size || is_crowded);
  if (is_bare && !diagram.is_lettered) return {};
  const double line = std::round(std::clamp(side / 36, 15.0, 30.0));
  const auto digits = static_cast<double>(std::to_string(diagram.size.height).size());
  const double left = std::round(line * (0.42 + (0.42 * digits)));
  if (!diagram.has_lines) return {left, 0, 0, line};
  return {left, std::round(line / 2), std::round(line / 2), std::round(line * 1.26)};
}

void BoardPainter::coordinates(QMarginsF margins) const {
  if (margins.isNull()) return;
  const QRect seen = camera_->visible_cells();
  const QRectF board = camera_->board_rect() & camera_->view();
  const double line = diagram_->has_lines ? margins.bottom() / 1.26 : margins.bottom();
  const double pixels = line * 0.7;
  const QColor& ink = diagram_->has_lines ? look_->wood_ink : look_->soft_ink;

  const double widest =
      pixels * (0.3 + (0.7 * static_cast<double>(column_name(seen.right()).size())));
  for (int column = seen.left(); column <= seen.right(); ++column) {
    const double x = camera_->rect_of({column, 0}).center().x();
    const bool is_inside = x >= board.left() && x + (widest / 2) <= camera_->view().right() + 3;
    if (column % label_step(cell(), widest) != 0 || !is_inside) continue;
    write({x - 30, board.bottom(), 60, line}, QString::fromStdString(column_name(column)), pixels,
          ink);
  }
  for (int row = seen.top(); row <= seen.bottom(); ++row) {
    const double y = camera_->rect_of({0, row}).center().y();
    const bool is_inside = y >= board.top() + (pixels / 3) && y <= board.bottom();
    if ((row + 1) % label_step(cell(), line) != 0 || !is_inside) continue;
    write({board.left() - margins.left() + 1, y - line, margins.left(), 2 * line},
          QString::number(row + 1), pixels, ink);
  }
}

/// A piece's number, and on a stone the sign of the last move.
void BoardPainter::caption(Cell at, Mark mark) const {
  const QRectF rect = camera_->rect_of(at);
  const auto found = diagram_->numbers.find(at);
  const bool is_numbered = found != diagram_->numbers.end() && cell() >= 16;
  const QString number = is_numbered ? QString::number(found->second) : QString();
  if (!diagram_->has_lines) {
    const double side = std::clamp(cell() * 0.26, 9.0, 22.0);
    const QPointF corner = rect.topLeft() + (QPointF(1, 1) * ((cell() * 0.08) + (side / 2)));
    const QColor& ink = diagram_->winning.contains(at) ? look_->main_ink : look_->soft_ink;
    if (is_numbered) write(square_round(corner, side), number, side, ink);
    return;
  }
  const bool is_last = at == diagram_->last;
  if (is_last) {
    const double radius = cell() * (is_numbered ? 0.33 : 0.15) * motion_.landing;
    painter_->setPen(QPen(look_->main_ink, 1));
    painter_->setBrush(look_->main);
    painter_->drawEllipse(rect.center(), radius, radius);
  }
  const bool is_on_black = look_->pieces[mark].art == "black" && !is_last;
  if (is_numbered) {
    write(rect, number, cell() * (number.size() > 2 ? 0.34 : 0.44),
          is_on_black ? QColor(Qt::white) : look_->main_ink);
  }
}

/// The piece that a move would place and the small boards to which it could lead.
void BoardPainter::preview(Cell at) const {
  const Mark mover = diagram_->mover.value_or(diagram_->turn);
  const QRectF rect = camera_->rect_of(at);
  painter_->setOpacity(diagram_->has_lines ? 0.55 : sizes().faded);
  stamp(look_->pieces[mover].art, look_->pieces[mover].colour,
        diagram_->has_lines ? rect : inset(rect, std::round(rect.width() * 0.05)));
  painter_->setOpacity(1);
  const auto sent = diagram_->sends.find(at);
  if (sent == diagram_->sends.end()) return;
  QPen dots(look_->pieces[other(mover)].colour, std::max(2.5, cell() / 18), Qt::CustomDashLine,
            Qt::RoundCap);
  dots.setDashPattern({0.5, 2.2});
  for (const Square square : sent->second) frame(square, dots);
}

/// A small cross. The one that is pointed at shows its lines, and says why.
void BoardPainter::foul(Cell at, bool is_pointed_at) const {
  const QColor& colour = diagram_->has_lines ? look_->wood_alarm : look_->alarm;
  const auto centre = [this](Cell one) { return camera_->rect_of(one).center(); };
  const QRectF cross = square_round(centre(at), cell() * 0.2);
  painter_->setPen(QPen(colour, stroke(), Qt::SolidLine, Qt::RoundCap));
  painter_->drawLines(QList{QLineF(cross.topLeft(), cross.bottomRight()),
                            QLineF(cross.topRight(), cross.bottomLeft())});
  if (!is_pointed_at) return;
  const auto& [why, ends] = diagram_->fouls.at(at);
  painter_->setOpacity(0.45);
  painter_->setPen(QPen(colour, cell() / 2, Qt::SolidLine, Qt::RoundCap));
  for (std::size_t end = 1; end < ends.size(); end += 2)
    painter_->drawLine(centre(ends[end - 1]), centre(ends[end]));
  painter_->setOpacity(1);

  // It keeps to the edge that is far from the lines.
  const QRectF view = camera_->view();
  const double pixels = std::clamp(view.width() / 32, 13.0, 24.0);
  QRectF label(0, 0, pixels * ((0.6 * static_cast<double>(why.size())) + 1.5), pixels * 2);
  const bool is_low = centre(at).y() > view.center().y();
  label.moveCenter({view.center().x(), view.top() + (view.height() * (is_low ? 0.1 : 0.9))});
  painter_->setPen(Qt::NoPen);
  painter_->setBrush(look_->ink);
  painter_->drawRoundedRect(label, pixels, pixels);
  write(label, why, pixels, look_->page);
}

/// On its corner, where it hides no piece.
void BoardPainter::die(Square square) const {
  const double radius = std::round(std::max(cell() * 0.28, std::min(cell() * 0.8, 10.0)));
  stamp("die", {},
        square_round(camera_->rect_of(square).topRight() + (QPointF(-0.6, 0.6) * radius), radius));
}

/// Advice is a square, unlike any stone, with a tick or its worth. A mistake is a badge with a
/// question mark, so that neither depends on its colour.
void BoardPainter::pointer(const Diagram::Pointer& pointer) const {
  const QRectF rect = camera_->rect_of(pointer.cell);
  const bool is_taken = diagram_->pieces.contains(pointer.cell);
  const double radius =
      std::clamp(rect.width() * (is_taken ? 0.22 : 0.42), is_taken ? 4.5 : 6.0, 40.0);
  QPointF centre = rect.center();
  if (is_taken)
    centre +=
        QPointF(1, -1) * std::max((rect.width() / 2) - radius, std::min(rect.width() * 0.34, 14.0));
  if (pointer.is_mistake) outline(rect, look_->alarm);
  painter_->setPen(QPen(look_->page, 1.5));
  const QRectF badge = square_round(centre, radius);
  if (pointer.is_mistake) {
    painter_->setBrush(look_->alarm);
    painter_->drawEllipse(badge);
    return write(badge, "?", radius * 1.3, look_->page);
  }
  painter_->setBrush(pointer.rank > 1 ? look_->soft_ink : look_->advice);
  painter_->drawRoundedRect(badge, radius * 0.4, radius * 0.4);
  if (pointer.rank == 0) return stamp("tick", look_->page, square_round(centre, radius * 0.72));
  // Where it is as large as a piece, a lone 0 would look like one.
  const QString worth = QString::number(pointer.percent) + (radius > 20 ? "%" : "");
  write(badge, worth, radius * 2.6 / std::max(2.0, 1.05 * static_cast<double>(worth.size())),
        look_->page);
}

/// A study's mark or label, or a dot on the corner of a variation's cell.
void BoardPainter::sign(const Diagram::Sign& sign) const {
  const QPointF centre = camera_->rect_of(sign.cell).center();
  const auto at = [&](double x, double y) { return centre + (QPointF(x, y) * cell()); };
  if (sign.shape == "branch") {
    painter_->setPen(QPen(look_->page, cell() * 0.04));
    painter_->setBrush(look_->focus);
    return painter_->drawEllipse(square_round(at(-0.34, -0.34), cell() * 0.13));
  }
  QColor ink = look_->ink;
  if (diagram_->has_lines) {
    // It hides the lines, or the stone's number.
    std::pair colours(look_->wood, look_->wood_ink);
    if (const auto piece = diagram_->pieces.find(sign.cell); piece != diagram_->pieces.end()) {
      colours = {look_->main, look_->main_ink};
      if (look_->pieces[piece->second].art == "black") std::swap(colours.first, colours.second);
    }
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(colours.first);
    painter_->drawEllipse(square_round(centre, cell() * 0.38));
    ink = colours.second;
  }
  painter_->setBrush(Qt::NoBrush);
  painter_->setPen(QPen(ink, cell() * 0.08, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  if (sign.shape == "triangle")
    painter_->drawPolygon(QPolygonF({at(0, -0.29), at(0.26, 0.17), at(-0.26, 0.17)}));
  if (sign.shape == "square") painter_->drawRect(square_round(centre, cell() * 0.22));
  if (sign.shape == "circle") painter_->drawEllipse(square_round(centre, cell() * 0.24));
  if (sign.shape == "cross")
    painter_->drawLines(
        QList{QLineF(at(-0.2, -0.2), at(0.2, 0.2)), QLineF(at(0.2, -0.2), at(-0.2, 0.2))});
  write(camera_->rect_of(sign.cell), sign.label, cell() * (sign.label.size() > 2 ? 0.34 : 0.56),
        ink);
}

/// At the edge, if that cell is out of sight, so that the view need not jump.
void BoardPainter::arrow(Cell to) const {
  const QRectF rect = camera_->rect_of(to);
  if (camera_->shows_all() || camera_->view().intersects(rect)) return;
  const QRectF room = inset(camera_->view(), 16);
  const QPointF tip(std::max(room.left(), std::min(rect.center().x(), room.right())),
                    std::max(room.top(), std::min(rect.center().y(), room.bottom())));
  painter_->save();
  painter_->translate(tip);
  painter_->rotate(-QLineF(tip, rect.center()).angle());
  painter_->setPen(QPen(look_->main_ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter_->setBrush(look_->main);
  painter_->drawPolygon(QPolygonF({{12, 0}, {-14, -13}, {-7, 0}, {-14, 13}}));
  painter_->restore();
}

void BoardPainter::outline(const QRectF& rect, const QColor& colour) const {
  const QRectF shape =
      diagram_->has_lines ? rect : inset(rect, rect.width() * sizes().tile_gap / 2);
  const double radius = shape.width() * (diagram_->has_lines ? 0.5 : sizes().tile_radius);
  painter_->setBrush(Qt::NoBrush);
  // A pale colour would be lost on the wood.
  if (diagram_->has_lines) {
    painter_->setPen(QPen(look_->page, stroke() + 3));
    painter_->drawRoundedRect(shape, radius, radius);
  }
  painter_->setPen(QPen(colour, stroke()));
  painter_->drawRoundedRect(shape, radius, radius);
}

void BoardPainter::frame(Square square, const QPen& pen) const {
  // Dots stand clear of a solid frame.
  const bool is_second =
      pen.style() != Qt::SolidLine && diagram_->plates[square.index()].is_playable;
  const double beyond = is_second ? cell() * 0.08 : 0;
  painter_->setBrush(Qt::NoBrush);
  painter_->setPen(pen);
  painter_->drawRoundedRect(inset(camera_->rect_of(square), -beyond), plate_radius() + beyond,
                            plate_radius() + beyond);
}

void BoardPainter::write(const QRectF& rect, const QString& text, double pixels,
                         const QColor& colour) const {
  QFont font = painter_->font();
  font.setPixelSize(std::max(1, static_cast<int>(std::lround(pixels))));
  font.setBold(true);
  painter_->setFont(font);
  painter_->setPen(colour);
  painter_->drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
}

}  // namespace noughts::desktop
