#include "app/learn/puzzle_links.hpp"

#include "app/blocks.hpp"
#include "app/diagrams.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {

PuzzleBook& book_of(Host& host) {
  std::optional<PuzzleBook>& book = host.puzzle_book();
  if (!book || book->name() != host.player()) book.emplace(host.library(), host.player());
  host.succeeded(book->refresh());
  return *book;
}

std::string puzzle_route(const coach::Puzzle& puzzle) {
  return "#puzzle/" + familiar_name(puzzle.rules) + '/' + std::to_string(puzzle.moves) + '/' +
         std::to_string(puzzle.number);
}

std::string picker_route(const Ruleset& rules, int moves) {
  return "#puzzles/" + familiar_name(rules) + '/' + std::to_string(moves);
}

Node todays_puzzle(Host& host) {
  const coach::Puzzle& puzzle = coach::puzzle_of_the_day(coach::today());
  const bool is_solved = book_of(host).has_solved(puzzle);
  return link(host, puzzle_route(puzzle), message("Today's puzzle"), "plate")
      .with("detail", is_solved ? message("Solved!")
                                : message("{0}: {1}", game_title(puzzle.rules),
                                          coach::length_label(puzzle.moves)))
      .with("picture", picture_of(host, puzzle.record(), usual_cast(host, puzzle.rules)))
      .with("isDone", is_solved);
}

}  // namespace noughts::app
