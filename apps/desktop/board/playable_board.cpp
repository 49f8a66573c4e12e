#include "desktop/board/playable_board.hpp"

#include "records/notation.hpp"

namespace noughts::desktop {

void PlayableBoard::place(QPoint cell) {
  if (takes_moves()) play({cell.x(), cell.y()});
}

void PlayableBoard::type_digit(const QString& digit) {
  if (!takes_moves()) return;
  const auto cell = parse_cell(*scene().position, digit.toStdString());
  cell ? play(*cell) : refuse(cell.error());
}

}  // namespace noughts::desktop
