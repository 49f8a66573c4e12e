#include "app/board_layout.hpp"
#include "app/jobs.hpp"
#include "app/routes.hpp"
#include "base/scan.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {
namespace {

/// A guest's progress has no profile to go in, so it lasts as long as the page.
PuzzleBook& book_of(Host& host) {
  std::optional<PuzzleBook>& book = host.puzzle_book();
  if (!book || book->name() != host.player()) book.emplace(host.library(), host.player());
  host.succeeded(book->refresh());
  return *book;
}

class LearnScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string route() const override { return "#learn"; }

  Node view() override {
    const PuzzleBook& book = book_of(host());
    List subjects;
    for (const Ruleset& rules : coach::games_with_lessons()) {
      const std::string game = familiar_name(rules);
      List entries{link(host(), "#lesson/" + game, message("A first lesson"), "entry")
                       .with("picture", describe(rules).picture)
                       .with("detail", book.has_taken_lesson(rules)
                                           ? message("Done. Take it again?")
                                           : message("Two minutes, on the board"))};
      for (int moves = coach::shortest_puzzle; moves <= coach::longest_puzzle; ++moves) {
        if (coach::puzzles(rules, moves).empty()) continue;
        entries.push_back(link(host(), "#puzzle/" + game + '/' + std::to_string(moves),
                               coach::length_label(moves), "entry")
                              .with("value", book.progress_label(rules, moves)));
      }
      subjects.push_back(card(game_title(rules), {group("list", entries)}));
    }
    const Node analysis =
        link(host(), "#analysis", message("Analysis board"), "entry")
            .with("detail", message("Try moves for both sides, and see what the engine thinks"));
    return sheet(host(), message("Learn"), {group("columns", subjects), group("list", {analysis})});
  }
};

class ExerciseScreen final : public Screen {
 public:
  ExerciseScreen(Host& host, ExerciseSession session) : Screen(host), session_(std::move(session)) {
    speak();
  }

  std::string route() const override {
    const std::string game = familiar_name(exercise().position().rules());
    const coach::Puzzle* puzzle = session_.puzzle();
    if (puzzle == nullptr) return "#lesson/" + game;
    return "#puzzle/" + game + '/' + std::to_string(puzzle->moves) + '/' +
           std::to_string(puzzle->number);
  }

  std::optional<BoardScene> scene() const override { return session_.scene(); }

  Node view() override {
    const bool takes_moves = session_.takes_moves();
    const auto play = [this](Cell cell) {
      if (session_.takes_moves()) examine(cell);
    };
    return BoardLayout{
        .back = back_link(host(), "#learn"),
        .title = exercise().title(),
        .status = session_.progress(),
        .turn = exercise().is_task_done() ? std::nullopt : std::optional(exercise().pupil()),
        .lead = exercise().pupil(),
        .board = board_of(session_.scene(), exercise().moves(), edition_, play, takes_moves),
        .notes = {paragraph(session_.feedback(), "news"), text(exercise().instruction(), "strong")},
        .commands = {{"show", message("Show the move"),
                      only_if(takes_moves, [this] { examine(std::nullopt); })},
                     way_on()},
        .more = {rules_command(host(), exercise().position().rules())}}
        .finish(host());
  }

 private:
  const coach::Exercise& exercise() const { return session_.exercise(); }

  Command way_on() {
    const bool is_done = exercise().is_task_done();
    const char* style = is_done ? "primary" : nullptr;
    const Act go_on = [this] {
      examining_ = {};
      session_.go_on();
      ++edition_;
      speak();
    };
    if (session_.puzzle() != nullptr)
      return {is_done ? "next" : "skip", is_done ? message("Next puzzle") : message("Skip"), go_on,
              style};
    if (!exercise().is_finished())
      return {"next", message("Go on"), only_if(is_done, go_on), style};
    const std::string setup = "#new/" + familiar_name(exercise().position().rules());
    return {"play", message("Play a game"), [this, setup] { host().go(setup); }, style};
  }

  void examine(std::optional<Cell> attempt) {
    session_.await(attempt);
    examining_ = ask_for_finding(
        host(), session_, attempt,
        [this](const coach::Finding& finding) {
          if (session_.take(finding)) host().effect("celebrate");
          speak();
        },
        [this](const Message& cause) { session_.refuse(cause); });
  }

  void speak() {
    host().announce(session_.feedback());
    host().announce({exercise().instruction()});
  }

  ExerciseSession session_;
  Errand examining_;
  int edition_ = 0;
};

}  // namespace

ScreenPointer learn_screen(Host& host, std::string_view /*nothing*/) {
  return std::make_unique<LearnScreen>(host);
}

ScreenPointer lesson_screen(Host& host, std::string_view game) {
  const auto rules = parse_typed_game(game).and_then(coach::check_has_lesson);
  if (!host.succeeded(rules)) return nullptr;
  return std::make_unique<ExerciseScreen>(host, ExerciseSession(book_of(host), *rules));
}

ScreenPointer puzzle_screen(Host& host, std::string_view game_length_and_number) {
  std::string_view& rest = game_length_and_number;
  const auto rules = parse_typed_game(take_part(rest)).and_then(coach::check_has_puzzles);
  if (!host.succeeded(rules)) return nullptr;
  const int length = parse_number<int>(take_part(rest)).value_or(0);
  const auto number = parse_number<std::size_t>(rest).value_or(0);
  const auto set = coach::puzzles(*rules, length);
  if (set.empty()) return nullptr;
  PuzzleBook& book = book_of(host);
  const bool is_named = number > 0 && number <= set.size();
  return std::make_unique<ExerciseScreen>(
      host, ExerciseSession(book, is_named ? set[number - 1] : book.first_open(*rules, length)));
}

}  // namespace noughts::app
