#include "screens/board_scene.hpp"

namespace noughts {

std::optional<Cell> BoardScene::last_cell() const {
  return pending || !last_move ? pending : last_move->cell;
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
  if (game.setup().people() == 1) scene.lead = game.mark_of(game.acting_person());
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

}  // namespace noughts
