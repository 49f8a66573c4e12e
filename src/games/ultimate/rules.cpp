#include "games/ultimate/rules.hpp"

#include <algorithm>

namespace noughts {

std::optional<Mark> UltimateBoard::at(Cell cell) const {
  return small(board_of(cell)).at(square_of(cell).cell());
}

int UltimateBoard::open_boards() const {
  return static_cast<int>(
      std::ranges::count_if(all_squares, [&](Square board) { return is_open(board); }));
}

int UltimateBoard::boards_won(Mark mark) const {
  return static_cast<int>(
      std::ranges::count_if(all_squares, [&](Square board) { return owner(board) == mark; }));
}

bool UltimateBoard::is_playable(Square board) const {
  if (outcome_ != Outcome::open || awaits_chance_) return false;
  return required_ ? board == *required_ : is_open(board);
}

std::optional<SmallBoard> UltimateBoard::small_board_at(Cell cell) const {
  const Square board = board_of(cell);
  return SmallBoard{board, owner(board), is_open(board), is_playable(board)};
}

Destination UltimateBoard::destination(Cell cell) const {
  UltimateBoard after = *this;
  after.play(cell);
  Destination next{.by_chance = after.awaits_chance_};
  for (const Square board : all_squares) {
    next.boards[board.index()] = next.by_chance ? after.is_open(board) : after.is_playable(board);
  }
  return next;
}

void UltimateBoard::send_to(Square board) {
  required_ = board;
  awaits_chance_ = false;
}

std::optional<Run> UltimateBoard::winning_line() const {
  const auto mark = owner(last_board_);
  const auto boards = mark ? owners_.line_through(last_board_.cell(), *mark) : std::nullopt;
  if (!boards) return std::nullopt;
  return Run{centre_of(Square::at(boards->first)), boards->step * 3, boards->length};
}

std::optional<Illegal> UltimateBoard::check(Cell cell) const {
  if (outcome_ != Outcome::open) return Illegal::game_over;
  if (awaits_chance_) return Illegal::chance_pending;
  if (!ultimate_size.contains(cell)) return Illegal::off_board;
  if (!is_playable(board_of(cell))) return Illegal::barred;
  if (at(cell)) return Illegal::taken;
  return std::nullopt;
}

int UltimateBoard::legal_count() const {
  int count = 0;
  for (const Square board : all_squares) {
    if (is_playable(board)) count += small(board).empty_cells();
  }
  return count;
}

void UltimateBoard::play(Cell cell) {
  last_board_ = board_of(cell);
  ClassicGrid& grid = boards_[last_board_.index()];
  grid.place(square_of(cell).cell(), turn_);
  if (grid.wins_at(square_of(cell).cell(), turn_)) owners_.place(last_board_.cell(), turn_);
  if (!is_open(last_board_)) outcome_ = judge_after_closing(last_board_);
  turn_ = other(turn_);
  send_after(cell);
}

Outcome UltimateBoard::judge_after_closing(Square board) const {
  if (owner(board) && owners_.wins_at(board.cell(), turn_)) return win_for(turn_);
  if (open_boards() > 0) return Outcome::open;
  if (rules_ != UltimateRules::count) return Outcome::draw;
  return decide_by_count({.x = boards_won(Mark::x), .o = boards_won(Mark::o)});
}

void UltimateBoard::send_after(Cell cell) {
  required_.reset();
  if (outcome_ != Outcome::open) return;
  if (is_open(square_of(cell))) {
    required_ = square_of(cell);
  } else if (open_boards() == 1) {
    required_ = *std::ranges::find_if(all_squares, [&](Square board) { return is_open(board); });
  } else {
    awaits_chance_ = rules_ == UltimateRules::nine_in_one;
  }
}

}  // namespace noughts
