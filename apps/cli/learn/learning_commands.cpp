#include "cli/console/columns.hpp"
#include "cli/learn/exercises.hpp"
#include "cli/learn/learning_arguments.hpp"
#include "cli/output/json_lines.hpp"
#include "text/descriptions.hpp"

namespace noughts::cli {
namespace {

Result<Exit> list_puzzles(Context& context, const PuzzleArguments& arguments) {
  PuzzleBook book(context.store, arguments.name);
  if (const auto read = book.refresh(); !read) return failure(read.error());
  Rows rows;
  for (const Ruleset& rules : coach::taught_games()) {
    for (int moves = coach::shortest_puzzle; moves <= coach::longest_puzzle; ++moves) {
      if (arguments.rules.value_or(rules) != rules || arguments.moves.value_or(moves) != moves)
        continue;
      if (arguments.json) {
        for (const auto& puzzle : coach::puzzles(rules, moves))
          print(json::puzzle(puzzle, book.has_solved(puzzle)));
      } else {
        rows.push_back({context.language(game_title(rules)),
                        context.language(coach::length_label(moves)),
                        context.language(book.progress_label(rules, moves))});
      }
    }
  }
  if (!rows.empty()) print(in_columns(rows, "lll"));
  return Exit::done;
}

}  // namespace

Result<Exit> run(Context& context, const PuzzleArguments& arguments) {
  if (arguments.list || arguments.json) return list_puzzles(context, arguments);
  const Ruleset rules = arguments.rules.value_or(gomoku);
  const auto puzzles = coach::puzzles(rules, arguments.moves.value_or(coach::shortest_puzzle));
  if (arguments.number.value_or(1) > puzzles.size()) {
    context.warn(message("{0}: {1}", "--number", message("The last one is {0}.", puzzles.size())));
    return Exit::wrong_usage;
  }
  const auto solve = [&](Console& console) {
    Exercises exercises(console, arguments.name);
    exercises.solve_puzzles(arguments.number ? puzzles[*arguments.number - 1]
                                             : exercises.book().first_open(rules, arguments.moves));
  };
  return converse(context, solve).map([] { return Exit::done; });
}

Result<> run(Context& context, const LessonArguments& arguments) {
  return converse(context, [&](Console& console) {
    Exercises(console, arguments.name).take_lesson(arguments.rules);
  });
}

}  // namespace noughts::cli
