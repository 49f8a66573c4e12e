#include "app/study/study_screen.hpp"

#include "app/game/review_panel.hpp"
#include "app/gauges.hpp"
#include "app/jobs.hpp"
#include "app/routes.hpp"
#include "app/study/tree_block.hpp"
#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "records/notation.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {
namespace {

Message standing(const engine::Value& value) {
  if (value.is_proved(engine::Proof::Result::draw)) return message("A draw with best play");
  return !value.proof && coach::percent_of(value) == 50 ? message("About even")
                                                        : coach::value_label(value, Mark::x);
}

/// Its place in a file, in which the main line comes first.
std::size_t place_after(const GameTree& tree, std::size_t moves) {
  std::size_t place = 0;
  for (NodeId node = tree[GameTree::root].first_child; moves > 0 && node != GameTree::none;
       node = tree[node].first_child, ++place) {
    if (tree[node].move) --moves;
  }
  return place;
}

}  // namespace

StudyScreen::StudyScreen(Host& host, coach::Study study, Slot slot, std::string origin)
    : Screen(host),
      study_(std::move(study)),
      slot_(slot),
      origin_(std::move(origin)),
      back_(way_back(host, slot.id != 0 ? "#studies" : "#learn")) {
  if (slot.id == 0 && origin_.starts_with("#study/")) back_ = "#games/" + origin_.substr(7);
  session_.follow();
}

std::string StudyScreen::route() const {
  if (!origin_.empty()) return origin_ + '/' + std::to_string(study_.place());
  // It is still one line, or else could not be saved.
  const auto line = line_to(study_.tree(), study_.line().back());
  const bool is_one_line = line && line->moves.size() + 1 == study_.line().size();
  return analysis_route(is_one_line ? *line : study_.shown().record(), study_.shown().moves());
}

std::optional<BoardScene> StudyScreen::scene() const {
  BoardScene scene = session_.scene();
  if (tool_ != Tool::play) scene.pointers.clear();
  return playout_.scene_or(std::move(scene));
}

Cast StudyScreen::cast() const {
  // Where a set-up or a pass can change the turn, the colours must not follow it.
  const NodeId first = study_.tree()[GameTree::root].first_child;
  const bool o_opens = first != GameTree::none && study_.tree()[first].move &&
                       study_.tree()[first].mover == Mark::o &&
                       !sets_up(study_.tree(), GameTree::root);
  return usual_cast(host(), study_.rules(), Mark::x,
                    black_in(study_.rules(), o_opens ? Mark::o : Mark::x, {}));
}

void StudyScreen::poll() {
  // The thinker does one job at a time, and a look can be long.
  if (host().drawing() || host().surroundings().is_hidden || tool_ == Tool::set_up) {
    ranking_ = {};
    return;
  }
  if (ranking_ || failure_ != Message{}) return;
  if (const auto look = session_.next_look()) {
    ranking_ = ask_for_ranking(
        host(), look->line, look->time, look->moves,
        [this, asked = *look](coach::Outlook outlook) { session_.take(asked, std::move(outlook)); },
        [this](const Message& cause) { failure_ = cause; });
  }
}

/// Two tabs on one study follow each other.
bool StudyScreen::refresh() {
  if (slot_.id == 0 || saved_revision_ != study_.revision()) return false;
  if (host().library().is_unchanged(slot_)) return false;
  auto stored = host().library().open_study(slot_.id);
  if (!stored || stored->slot.id == 0) return false;
  auto study = coach::Study::of(std::move(stored->tree), study_.place());
  if (study) open(std::move(*study), stored->slot);
  return study.has_value();
}

void StudyScreen::open(coach::Study study, Slot slot) {
  study_ = std::move(study);
  slot_ = slot;
  saved_revision_ = study_.revision();
  origin_ = slot.id != 0 ? "#study/" + std::to_string(slot.id) : "";
  session_ = AnalysisSession(study_);
  tool_ = Tool::play;
  ++edition_;
  host().close_dialog();
  follow({});
}

void StudyScreen::save() {
  if (!host().succeeded(host().library().save_study(study_.tree(), slot_))) return;
  saved_revision_ = study_.revision();
  origin_ = "#study/" + std::to_string(slot_.id);
}

void StudyScreen::follow(const Result<>& outcome) {
  refusal_ = outcome ? Message() : outcome.error();
  playout_.stop();
  if (saved_revision_ != study_.revision()) save();
  const bool has_moved = session_.follow();
  if (has_moved) ranking_ = {};
  if (has_moved || !outcome) host().announce({outcome ? session_.status() : refusal_});
}

void StudyScreen::tap(Cell cell) {
  if (tool_ == Tool::mark) {
    const bool is_labelled = shape_ == Markup::Shape::label;
    return follow(study_.toggle({cell, shape_, is_labelled ? std::string(trim(label_.text)) : ""}));
  }
  const Result<> outcome =
      tool_ == Tool::play
          ? study_.play(cell)
          : study_.put(cell, study_.position().at(cell) == stone_ ? std::nullopt : stone_);
  if (outcome) sound(host(), "move");
  follow(outcome);
}

Node StudyScreen::view() {
  const bool is_open = study_.position().outcome() == Outcome::open;
  const auto show = [this](NodeId node) { follow(study_.show(node)); };
  const auto step = [this, show](std::size_t depth) {
    show(study_.line()[std::min(depth, study_.line().size() - 1)]);
  };
  const Node retry = button("retry", message("Try again"), [this] { failure_ = {}; });
  const bool plays = is_open && tool_ == Tool::play;
  const Act think_on = [this] {
    session_.set_thinks_on(!session_.thinks_on());
    if (!session_.thinks_on()) ranking_ = {};
  };
  BoardLayout layout{
      .back = back_link(host(), back_),
      .rules = study_.rules(),
      .title = message("Analysis board"),
      .subtitle = game_title(study_.rules()),
      .status = session_.status(),
      .turn = plays ? std::optional(study_.position().turn()) : std::nullopt,
      .board = board_of(
                   host(), playout_ ? session_.scene() : scene().value_or(BoardScene{}),
                   shown_moves(study_.shown()), edition_, [this](Cell cell) { tap(cell); }, plays)
                   .with("isLettered", true),
      .balance = balance_bar(session_.balance()),
      .notes = {failure_ != Message{} ? group("alarm", {text(failure_), retry}) : best_moves(),
                text(refusal_, "news"), playout_ ? preview_note() : comment_note()},
      .side = {course_graph(session_.course(), study_.depth(), step), tree_block(study_, show),
               step_buttons(study_.depth(), study_.line().size() - 1, step)},
      .commands = {{"edit", message("Edit"), [this] { open_editor(); }},
                   {"think",
                    session_.thinks_on() ? message("Stop thinking") : message("Think longer"),
                    think_on},
                   {"share", message("Share"), [this] { pass_on(); }}},
      .more = {{"play", message("Play from here"),
                only_if(study_.position().legal_count() > 0, [this] { choose_opponent(); })},
               {"games", message("In my games"), [this] { show_saved_games(); }},
               {"position", message("Paste or open"), [this] { ask_for_position(); }},
               {"new", message("New study"), [this] { choose_game(); }},
               {"takeback", message("Undo"), editing(&coach::Study::undo, study_.can_undo())},
               {"redo", message("Redo"), editing(&coach::Study::redo, study_.can_redo())},
               {"discard", message("Delete the study"),
                confirmed(host(), {message("Delete this study?"), message("Delete")},
                          only_if(slot_.id != 0, [this] { discard(); }))}}};
  if (tool_ != Tool::play) fill_for_tool(layout);
  playout_.fill(layout, edition_);
  const Node paste = Node::object({{"kind", "paste"}, {"label", message("Position")}});
  return layout.finish(host()).with(
      "paste",
      paste.doing("paste", [this](const std::string& pasted) { host().succeeded(read(pasted)); }));
}

Node StudyScreen::best_moves() {
  const auto& [best, depth] = session_.outlook();
  if (study_.position().legal_count() == 0) return {};
  List lines;
  for (const auto& [moves, value] : best) {
    const bool is_previewed = playout_ && playout_.line().front() == moves.front();
    const Act press = [this, is_previewed, line = moves] {
      is_previewed ? tap(line.front()) : playout_.show(study_.shown().record(), line);
    };
    const std::string name = cell_name(moves.front());
    lines.push_back(button("best:" + name, verbatim(name), press, "line")
                        .with("value", coach::brief_value_label(value))
                        .with("detail", verbatim(format_cells(std::span(moves).subspan(1))))
                        .with("isCurrent", is_previewed)
                        .with("repeats", true));
  }
  Message effort = depth > 0 ? message("looked {0} ahead", depth) : Message();
  if (ranking_) effort = depth > 0 ? message("{0} ahead...", depth) : message("thinking...");
  if (!best.empty() && best.front().value.proof) effort = message("proved");
  return group("best", lines)
      .with("title", best.empty() ? message("The best moves") : standing(session_.balance()))
      .with("detail", effort);
}

Node StudyScreen::preview_note() {
  const Act keep = [this] { follow(study_.add_line(std::vector(playout_.line()))); };
  return group("advice", {text(message("Tap the move again to play it.")),
                          button("keep", message("Keep the line"), keep)});
}

Node StudyScreen::comment_note() const {
  constexpr std::size_t most_shown = 4000;
  const std::string comment = comment_of(study_.tree(), study_.node());
  std::vector<Message> lines;
  for (std::string_view rest = first_characters(trim(comment), most_shown); !rest.empty();)
    lines.push_back(verbatim(take_line(rest)));
  return paragraph(lines);
}

ScreenPointer analysis_screen(Host& host, std::string_view game_moves_and_shown) {
  std::string_view& rest = game_moves_and_shown;
  const auto record = take_position(rest);
  if (!host.succeeded(record)) return nullptr;
  const std::size_t shown = parse_number<std::size_t>(rest).value_or(record->moves.size());
  auto study = coach::Study::of(tree_of(*record), shown);
  if (!host.succeeded(study)) return nullptr;
  return std::make_unique<StudyScreen>(host, std::move(*study), Slot{}, "");
}

ScreenPointer study_screen(Host& host, std::string_view id_and_place) {
  std::string_view& rest = id_and_place;
  const GameId id = parse_number<GameId>(take_part(rest)).value_or(0);
  auto opened = host.library().open_study(id);
  if (!host.succeeded(opened)) return studies_screen(host, "");
  const bool counts_moves = take_prefix(rest, "move/") || rest.empty();
  std::size_t place = parse_number<std::size_t>(rest).value_or(GameTree::none);
  if (counts_moves) place = place_after(opened->tree, place);
  auto study = coach::Study::of(std::move(opened->tree), place);
  if (!host.succeeded(study)) return studies_screen(host, "");
  return std::make_unique<StudyScreen>(host, std::move(*study), opened->slot,
                                       "#study/" + std::to_string(id));
}

}  // namespace noughts::app
