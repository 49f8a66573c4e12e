#include "desktop/board/drawing_item.hpp"

#include "desktop/board/board_painter.hpp"

namespace noughts::desktop {

DrawingItem::DrawingItem(QQuickItem* parent) : QQuickPaintedItem(parent) {
  connect(this, &DrawingItem::restyled, this, [this] { update(); });
}

void DrawingItem::paint(QPainter* painter) {
  if (drawing_.isEmpty()) return;
  const Diagram diagram = Diagram::of(drawing_);
  Camera camera;
  camera.resize(boundingRect());
  camera.start(diagram.size, {});
  camera.set_plates(!diagram.plates.empty());
  camera.show_all();
  const BoardLook look = BoardLook::of_drawing(look_, drawing_);
  BoardPainter(*painter, diagram, camera, look).paint();
}

}  // namespace noughts::desktop
