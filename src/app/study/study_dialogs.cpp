#include "app/faces.hpp"
#include "app/files.hpp"
#include "app/game/local_game.hpp"
#include "app/opponents.hpp"
#include "app/sharing.hpp"
#include "app/study/study_screen.hpp"
#include "records/notation.hpp"
#include "records/record_file.hpp"
#include "session/plan.hpp"

namespace noughts::app {

Result<> StudyScreen::read(std::string_view text) {
  if (const auto route = route_in_link(text)) {
    host().go(*route);
    return {};
  }
  auto position = parse_position(study_.rules(), text);
  if (position) return open_file({{{std::move(*position).finish()}}});
  auto file = read_records(text, {.game = study_.rules()});
  if (!file) file = read_records(text);
  if (file) return open_file(*file);
  const bool is_a_record = text.find_first_of("([\n") != std::string_view::npos;
  return failure(is_a_record ? file.error() : explain(position.error()));
}

Result<> StudyScreen::open_file(const RecordFile& file) {
  const RecordedGame& game = file.games.front();
  auto study = whole_tree(game).and_then([&](GameTree tree) {
    const std::size_t end = tree.line_through(GameTree::root).size() - 1;
    return coach::Study::of(std::move(tree), end);
  });
  if (!study) return failure(study.error());
  for (const Message& notice : file.notices) host().tell(notice);
  if (file.games.size() > 1) {
    host().tell(message("This is the first of the file's {0} games. My games can import them all.",
                        file.games.size()));
  }
  open(std::move(*study), {});
  // The address can hold a plain line, but not its names or notes.
  if (!game.tree.empty() || game.record.players != PerMark<Player>{}) save();
  return {};
}

void StudyScreen::ask_for_position() {
  notation_ = {format_position(study_.shown().record())};
  const Act submit = [this] { notation_.accepts(read(std::string(notation_.text))); };
  host().open_dialog([this, submit] {
    const Message label = message("Moves, a link, or a whole record");
    return dialog(host(), message("Position"),
                  {field("notation", label, notation_, "read").with("isLong", true)},
                  {button("read", message("Read it"), submit, "primary"),
                   record_file_button(host(), "open", message("Open a file"), study_.rules(),
                                      [this](const RecordFile& file) { return open_file(file); })},
                  message("Cancel"));
  });
}

void StudyScreen::choose_game() {
  setup_.set_rules(study_.rules());
  const Act start = [this] {
    if (const auto plan = setup_.plan_for("")) open(coach::Study(plan->rules), {});
  };
  host().open_dialog([this, start] {
    return dialog(host(), message("An empty board"), {setup_.game_card(host())},
                  {button("start", message("Start"), start, "primary")}, message("Cancel"));
  });
}

void StudyScreen::choose_opponent() {
  own_side_ = study_.position().turn();
  const auto start = [this](Plan plan) {
    Random random(host().next_seed());
    plan.players_mark = own_side_;
    plan.first = Mark::x;
    plan.from = study_.shown().record();
    host().show(resume_game(host(), first_game(plan, random), route()));
  };
  host().open_dialog([this, start] {
    Choice<Mark> sides{message("Which are you?")};
    for (const Mark mark : both_marks) sides.add(mark, {piece_label(mark)});
    return dialog(
        host(), message("Play from here"),
        {choice("side", offer(sides, own_side_, [this](Mark mark) { own_side_ = mark; })),
         text(message("Which opponent?"), "soft"),
         opponent_buttons(host(), {.rules = study_.rules(), .player = {.name = host().player()}},
                          start)},
        {}, message("Cancel"));
  });
}

void StudyScreen::show_saved_games() {
  constexpr std::size_t most_listed = 12;
  const Record& position = study_.shown().record();
  const auto found = host().library().search_games({.position = position});
  if (!host().succeeded(found)) return;
  List moves;
  for (const Continuation& move : found->continuations) {
    if (moves.size() == most_listed) break;
    const std::string name = cell_name(move.cell);
    const Act play = [this, cell = move.cell] { follow(study_.play(cell)); };
    const auto percent = move.percent();
    moves.push_back(button("next:" + name, verbatim(name), closing(host(), play), "entry")
                        .with("detail", move.summary())
                        .with("value", percent ? Node(std::to_string(*percent) + '%') : Node()));
  }
  host().last_study() = route();
  const std::size_t count = found->ids.size();
  const Message summary =
      count == 0 ? message("No saved game has this position.")
                 : counted("{0} saved game has this position, however it is turned.",
                           "{0} saved games have this position, however it is turned.", count);
  const std::string games =
      "#position/" + familiar_name(position.rules) + '/' + format_position(position);
  const List blocks{text(summary), moves.empty() ? Node() : group("list", moves)};
  host().open_dialog([this, blocks, games, count] {
    return dialog(host(), message("In my games"), blocks,
                  {count > 0 ? link(host(), games, message("Show the games")) : Node()},
                  message("Close"));
  });
}

void StudyScreen::pass_on() {
  // The line goes on past the shown move, unless a set-up or a bad move comes between.
  Record line = study_.shown().record();
  const std::size_t shown = line.moves.size();
  auto whole = line_to(study_.tree(), study_.line().back());
  if (whole && whole->prelude == line.prelude && whole->first == line.first &&
      std::ranges::mismatch(line.moves, whole->moves).in1 == line.moves.end())
    line = std::move(*whole);
  RecordedGame game = recorded(study_.tree());
  if (study_.tree() == tree_of(game.record)) game.tree.clear();
  share(host(), Shareable{std::move(game), line, shown, markup_of(study_.tree(), study_.node())},
        "study");
}

void StudyScreen::discard() {
  if (host().succeeded(host().library().delete_game(slot_.id))) host().replace("#studies");
}

}  // namespace noughts::app
