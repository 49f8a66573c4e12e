#include "screens/board_scene.hpp"

#include "text/descriptions.hpp"

namespace noughts {

std::optional<Cell> BoardScene::last_cell() const {
  return pending || !last_move ? pending : last_move->cell;
}

std::vector<Cell> star_points(Size size) {
  constexpr int least_side = 9;
  if (std::min(size.width, size.height) < least_side) return {};
  const int inset = std::min(size.width, size.height) < 13 ? 2 : 3;
  std::vector<Cell> points;
  for (const int column : {inset, size.width - 1 - inset}) {
    for (const int row : {inset, size.height - 1 - inset}) points.push_back({column, row});
  }
  if (size.width % 2 == 1 && size.height % 2 == 1)
    points.push_back({size.width / 2, size.height / 2});
  return points;
}

BoardScene scene_of(const Position& position, std::optional<Move> last_move) {
  BoardScene scene{.position = &position, .line = position.winning_line(), .last_move = last_move};
  position.for_each_small_board([&](const SmallBoard& one) { scene.small_boards.push_back(one); });
  if (!scene.small_boards.empty()) scene.ruling = BoardScene::Ruling::small_boards;
  if (position.size() == keypad_size) scene.ruling = BoardScene::Ruling::keypad;
  return scene;
}

BoardScene scene_of(const Game& game) {
  BoardScene scene = scene_of(game.position(), game.last_move());
  scene.stones = &game.setup().prelude.stones;
  // A game that was resigned, agreed or lost on time invites no further move.
  for (SmallBoard& board : scene.small_boards) board.is_playable &= !game.is_over();
  if (game.setup().people() == 1) scene.lead = game.mark_of(game.acting_person());
  return scene;
}

BoardScene scene_of(const coach::Walkthrough& line) {
  BoardScene scene = scene_of(line.position(), line.last_move());
  scene.stones = &line.record().prelude.stones;
  return scene;
}

BoardScene scene_of(const coach::Exercise& exercise) {
  BoardScene scene = scene_of(exercise.position(), exercise.last_move());
  scene.lead = exercise.pupil();
  if (const auto cell = exercise.wrong_move())
    scene.pointers.push_back({*cell, Pointer::Kind::mistake});
  if (const auto cell = exercise.shown_move()) scene.pointers.push_back({*cell});
  return scene;
}

BoardScene scene_of(const Position& position, const coach::ReviewedMove& move) {
  BoardScene scene = scene_of(position, Move{move.cell});
  if (move.is_mistake()) scene.pointers.push_back({move.cell, Pointer::Kind::mistake});
  if (move.better) scene.pointers.push_back({move.better->cell});
  return scene;
}

Message shape_label(Markup::Shape shape) {
  const std::array labels{message("Triangle"), message("Square"), message("Ring"), message("Cross"),
                          message("Label")};
  return labels.at(static_cast<std::size_t>(shape));
}

Message describe_cell(const BoardScene& scene, Cell cell) {
  const Position& position = *scene.position;
  std::vector<Message> parts{describe_cell(position, cell)};
  const auto board = position.small_board_at(cell);
  const bool is_legal = !position.check(cell);
  if (scene.last_cell() == cell) parts.push_back(message("last move"));
  for (const Pointer& pointer : scene.pointers) {
    if (pointer.cell == cell && pointer.kind == Pointer::Kind::advice)
      parts.push_back(message("the better move"));
  }
  for (const Markup& one : scene.markup) {
    if (one.cell == cell)
      parts.push_back(one.label.empty() ? shape_label(one.shape) : verbatim(one.label));
  }
  if (std::ranges::count(scene.branches, cell) > 0) parts.push_back(message("a variation"));
  if (scene.line && scene.line->contains(cell)) parts.push_back(describe(position.rules()).line);
  if (board && board->owner)
    parts.push_back(message("board won by {0}", piece_label(*board->owner)));
  if (board && is_legal) {
    std::vector<Message> targets;
    const Destination destination = position.destination(cell);
    for (const Square square : all_squares) {
      if (destination.boards[square.index()])
        targets.push_back(verbatim(std::to_string(square.digit())));
    }
    if (!targets.empty()) parts.push_back(message("sends to board {0}", comma_list(targets)));
  }
  return comma_list(parts);
}

}  // namespace noughts
