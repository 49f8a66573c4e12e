#include "session/puzzle_book.hpp"

namespace noughts {

using coach::Puzzle;

Result<> PuzzleBook::refresh() {
  if (name_.empty()) return {};
  return storage_->solved_exercises(name_).map([&](auto ids) { solved_ = std::move(ids); });
}

int PuzzleBook::solved_count(const Ruleset& rules, int moves) const {
  return static_cast<int>(std::ranges::count_if(
      coach::puzzles(rules, moves), [&](const Puzzle& puzzle) { return has_solved(puzzle); }));
}

Message PuzzleBook::progress_label(const Ruleset& rules, int moves) const {
  return message("{0} of {1} solved", solved_count(rules, moves),
                 coach::puzzles(rules, moves).size());
}

const Puzzle& PuzzleBook::first_open(const Ruleset& rules, std::optional<int> moves) const {
  const int shortest = moves.value_or(coach::shortest_puzzle);
  for (int length = shortest; length <= moves.value_or(coach::longest_puzzle); ++length) {
    for (const Puzzle& puzzle : coach::puzzles(rules, length)) {
      if (!has_solved(puzzle)) return puzzle;
    }
  }
  return coach::puzzles(rules, shortest).front();
}

const Puzzle& PuzzleBook::after(const Puzzle& puzzle) const {
  const auto set = coach::puzzles(puzzle.rules, puzzle.moves);
  const auto ahead = [&](int steps) -> const Puzzle& {
    return set[static_cast<std::size_t>(puzzle.number - 1 + steps) % set.size()];
  };
  for (int steps = 1; steps < std::ssize(set); ++steps) {
    if (!has_solved(ahead(steps))) return ahead(steps);
  }
  for (int moves = puzzle.moves + 1; moves <= coach::longest_puzzle; ++moves) {
    if (const Puzzle& open = first_open(puzzle.rules, moves); !has_solved(open)) return open;
  }
  return ahead(1);
}

std::vector<Message> PuzzleBook::finish(const Puzzle& puzzle, const coach::Exercise& exercise) {
  if (exercise.was_helped())
    return {message("You had help, so it does not count yet. Try it alone later!")};
  std::vector<Message> lines = keep(puzzle.id());
  lines.push_back(message("{0}: {1}.", coach::length_label(puzzle.moves),
                          progress_label(puzzle.rules, puzzle.moves)));
  return lines;
}

std::vector<Message> PuzzleBook::finish_lesson(const Ruleset& rules) {
  return keep(lesson_id(rules));
}

std::string PuzzleBook::lesson_id(const Ruleset& rules) { return familiar_name(rules) + "-lesson"; }

std::vector<Message> PuzzleBook::keep(const std::string& id) {
  solved_.insert(id);
  const Result<> kept = name_.empty() ? Result<>() : storage_->note_solved(name_, id);
  if (kept) return {};
  return {message("{0} Your progress could not be saved.", kept.error())};
}

}  // namespace noughts
