#include "coach/exercise.hpp"

#include "coach/forced_win.hpp"
#include "records/explain.hpp"
#include "records/notation.hpp"
#include "text/descriptions.hpp"

namespace noughts::coach {

Exercise::Exercise(Message title, const Ruleset& rules, std::vector<Task> tasks)
    : title_(std::move(title)), tasks_(std::move(tasks)), position_(rules) {
  begin_task();
}

Message Exercise::instruction() const {
  if (is_task_done()) return task().praise;
  return moves_left_ == task().moves ? task().instruction
                                     : win_in_line(position_.turn(), moves_left_);
}

void Exercise::attempt(Cell cell, StopToken cancel) {
  if (is_task_done()) return;
  wrong_move_.reset();
  if (const auto illegal = position_.check(cell)) {
    feedback_ = {explain(*illegal, position_, cell)};
    return;
  }
  ForcedWin win({.cancel = std::move(cancel)});
  const auto& accepts = task().accepts;
  if (!(accepts != nullptr ? accepts(position_, cell)
                           : win.begins_with(position_, cell, moves_left_))) {
    wrong_move_ = cell;
    feedback_ = {accepts != nullptr ? message("Not {0}. Try another cell.", cell_name(cell))
                                    : counted("{1} does not win in {0} move. Try another cell.",
                                              "{1} does not win in {0} moves. Try another cell.",
                                              moves_left_, cell_name(cell))};
    return;
  }
  play(cell);
  shown_move_.reset();
  feedback_.clear();
  moves_left_ = position_.outcome() == Outcome::open ? moves_left_ - 1 : 0;
  if (is_task_done()) return;
  const Cell reply = win.toughest_reply(position_, moves_left_);
  feedback_ = {message("{0} is right.", cell_name(cell)),
               message("{0} plays {1}.", mark_label(position_.turn()), cell_name(reply))};
  play(reply);
}

void Exercise::show_move(StopToken cancel) {
  if (is_task_done()) return;
  if (task().accepts == nullptr) {
    shown_move_ = ForcedWin({.cancel = std::move(cancel)}).first_move(position_, moves_left_);
  } else {
    for (const Cell cell : likeliest_first(position_)) {
      if (!shown_move_ && task().accepts(position_, cell)) shown_move_ = cell;
    }
  }
  was_helped_ = true;
  wrong_move_.reset();
  if (shown_move_) feedback_ = {message("Play {0}.", cell_name(*shown_move_))};
}

void Exercise::go_on() {
  if (!is_task_done() || is_finished()) return;
  ++task_number_;
  begin_task();
}

void Exercise::begin_task() {
  const Record start = parse_position(position_.rules(), task().start).value().finish();
  position_ = start.position_after(start.moves.size());
  last_move_ = start.moves.empty() ? std::nullopt : std::optional(start.moves.back());
  pupil_ = position_.turn();
  moves_left_ = task().moves;
  feedback_.clear();
}

void Exercise::play(Cell cell) {
  position_.play(cell);
  last_move_ = Move{cell};
}

Exercise lesson(const Ruleset& rules) {
  std::vector<Task> tasks;
  with_game(rules, [&]<class Type>(Type, auto own) {
    for (const auto& task : Type::course(own).lesson) {
      tasks.push_back({task.start, task.instruction, task.moves, {}, task.praise});
      if (!task.accepts) continue;
      tasks.back().accepts = [accepts = task.accepts](const Position& position, Cell cell) {
        return accepts(position.as<typename Type::Board>(), cell);
      };
    }
  });
  return {message("{0}: a first lesson", game_title(rules)), rules, std::move(tasks)};
}

Message win_in_line(Mark mover, int moves) {
  return counted("{1} to move, and win in {0} move.", "{1} to move, and win in {0} moves.", moves,
                 mark_label(mover));
}

}  // namespace noughts::coach
