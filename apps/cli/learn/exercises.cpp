#include "cli/learn/exercises.hpp"

#include <algorithm>

#include "cli/board/board_view.hpp"
#include "cli/console/prompts.hpp"
#include "cli/console/waiting.hpp"
#include "cli/game/display.hpp"
#include "cli/play/plan_menu.hpp"
#include "records/notation.hpp"
#include "text/descriptions.hpp"

namespace noughts::cli {
namespace {

Ruleset ask_taught_game(Console& console, const std::vector<Ruleset>& taught) {
  Choice<Ruleset> games{.question = message("Which game?"), .usual = taught.front()};
  for (const Ruleset& rules : taught)
    games.add(rules, {game_title(rules), describe(rules).summary, familiar_name(rules)});
  return choose(console, games);
}

}  // namespace

Exercises::Exercises(Console& console, std::string name)
    : console_(&console), book_(console.store(), std::move(name)) {
  if (const auto read = book_.refresh(); !read) console.warn(read.error());
}

void Exercises::solve_puzzles(const coach::Puzzle& first) {
  if (book_.name().empty())
    console_->say(message("Without a nickname, your progress is not kept."));
  for (ExerciseSession session(book_, first);; session.go_on()) {
    console_->write('\n' + console_->words(session.exercise().title()) + '\n');
    const Ending ending = work_on(session);
    if (ending == Ending::left) return;
    if (ending == Ending::skipped) continue;
    console_->say_all(session.feedback());
    if (!wants_more(message("Next puzzle (Enter), or back (b):"))) return;
  }
}

void Exercises::solve_puzzle_of_the_day() {
  const coach::Puzzle& puzzle = coach::puzzle_of_the_day(coach::today());
  console_->say(book_.has_solved(puzzle)
                    ? message("You have solved today's puzzle. Can you do it again?")
                    : message("Here is today's puzzle. There is a new one tomorrow."));
  solve_puzzles(puzzle);
}

void Exercises::take_lesson(const Ruleset& rules) {
  ExerciseSession session(book_, rules);
  for (;; session.go_on()) {
    const coach::Exercise& exercise = session.exercise();
    const Message step = message("{0}, step {1} of {2}", exercise.title(),
                                 exercise.task_number() + 1, exercise.task_count());
    console_->write('\n' + console_->words(step) + '\n');
    if (work_on(session) == Ending::left) return;
    if (exercise.is_finished()) break;
    if (!wants_more(message("Go on (Enter), or back (b):"))) return;
  }
  console_->say_all(session.feedback());
}

Exercises::Ending Exercises::work_on(ExerciseSession& session) {
  const coach::Exercise& exercise = session.exercise();
  const auto examine = [&](std::optional<Cell> attempt) {
    session.take(unless_interrupted(
        [&](std::stop_token cancel) { return exercise.examine(attempt, std::move(cancel)); }));
  };
  const bool may_skip = exercise.task_count() == 1;
  for (show(exercise); !exercise.is_task_done();) {
    const std::string answer = console_->ask_command(move_prompt(exercise.position()));
    const auto means = [&](const Message& word) { return console_->means(answer, word); };
    if (console_->means_back(answer) || console_->means_menu(answer)) return Ending::left;
    if (may_skip && means(message("skip"))) return Ending::skipped;

    if (answer.empty() || console_->means_help(answer)) {
      console_->say(may_skip ? message("Type a cell, hint, skip, back, or q to quit.")
                             : message("Type a cell, hint, back, or q to quit."));
    } else if (console_->means_hint(answer)) {
      examine(std::nullopt);
      show(exercise);
    } else if (const auto cell = parse_cell(exercise.position(), answer);
               succeeded(*console_, cell)) {
      const auto before = exercise.last_move();
      examine(*cell);
      exercise.last_move() == before ? console_->say_all(exercise.feedback()) : show(exercise);
    }
  }
  return Ending::done;
}

void Exercises::show(const coach::Exercise& exercise) const {
  // Never cropped: a puzzle cannot be solved from a part of it.
  const BoardView view{.colour = console_->has_colour()};
  console_->write(draw_board(scene_of(exercise), view, console_->language()));
  console_->say_all(exercise.feedback());
  console_->say(exercise.instruction());
}

bool Exercises::wants_more(const Message& prompt) {
  for (;;) {
    const std::string answer = console_->ask_command(prompt);
    if (answer.empty()) return true;
    if (console_->means_back(answer) || console_->means_menu(answer)) return false;
    console_->say(not_a_choice(answer));
  }
}

void ask_for_puzzles(Console& console) {
  const Ruleset rules = ask_taught_game(console, coach::games_with_puzzles());
  Exercises exercises(console, ask_own_nickname(console));
  Choice<int> lengths{.question = message("Which puzzles?"),
                      .usual = exercises.book().first_open(rules).moves};
  for (int moves = coach::shortest_puzzle; moves <= coach::longest_puzzle; ++moves)
    lengths.add(moves, {coach::length_label(moves), exercises.book().progress_label(rules, moves)});
  exercises.solve_puzzles(exercises.book().first_open(rules, choose(console, lengths)));
}

void ask_for_puzzle_of_the_day(Console& console) {
  Exercises(console, ask_own_nickname(console)).solve_puzzle_of_the_day();
}

void ask_for_lesson(Console& console) {
  // The games with puzzles come first, so that a game has the same number in both menus.
  std::vector<Ruleset> games = coach::games_with_lessons();
  std::ranges::stable_partition(
      games, [](const Ruleset& rules) { return coach::check_has_puzzles(rules).has_value(); });
  const Ruleset rules = ask_taught_game(console, games);
  Exercises(console, ask_own_nickname(console)).take_lesson(rules);
}

}  // namespace noughts::cli
