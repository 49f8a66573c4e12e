#include "app/board_layout.hpp"
#include "app/files.hpp"
#include "app/game/review_panel.hpp"
#include "app/game/setup_blocks.hpp"
#include "app/jobs.hpp"
#include "app/routes.hpp"
#include "board/names.hpp"
#include "coach/valuation.hpp"
#include "session/analysis_session.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {
namespace {

class AnalysisScreen final : public Screen {
 public:
  AnalysisScreen(Host& host, const Ruleset& rules, std::string_view moves)
      : Screen(host), back_(way_back(host, "#learn")) {
    session_.open(coach::Study({.rules = rules}));
    if (!moves.empty()) host.succeeded(session_.read(moves));
  }

  std::string route() const override { return analysis_route(study().record(), study().shown()); }
  std::optional<BoardScene> scene() const override { return session_.scene(); }

  void poll() override {
    const auto time = session_.next_look();
    if (ranking_ || !time || failure_ != Message{}) return;
    ranking_ = ask_for_ranking(
        host(), study(), *time, [this](auto best) { session_.take(std::move(best)); },
        [this](const Message& cause) { failure_ = cause; });
  }

  Node view() override {
    const bool takes_moves = session_.takes_moves();
    const auto show = [this](std::size_t count) {
      session_.show(count);
      follow({});
    };
    const Node retry = button("retry", message("Try again"), [this] { failure_ = {}; });
    return BoardLayout{
        .back = back_link(host(), back_),
        .rules = study().rules(),
        .title = message("Analysis board"),
        .subtitle = game_title(study().rules()),
        .status = session_.status(),
        .turn = takes_moves ? std::optional(session_.position().turn()) : std::nullopt,
        .board = board_of(
            host(), session_.scene(), shown_moves(study()), edition_,
            [this](Cell cell) { play(cell); }, takes_moves),
        .notes = {text(refusal_, "news"),
                  failure_ != Message{} ? group("alarm", {text(failure_), retry}) : best_moves()},
        .side = move_list(study().record(), study().shown(), show),
        .commands = {{"new", message("New game"), [this] { choose_game(); }},
                     {"position", message("Position"), [this] { edit_position(); }},
                     {"export", message("Export"),
                      export_record(host(), study().record(), "analysis")}}}
        .finish(host())
        .with("paste", Node::object({{"kind", "paste"}, {"label", message("Position")}})
                           .doing("paste", [this](const std::string& pasted) {
                             if (host().succeeded(session_.read(pasted))) begin();
                           }));
  }

 private:
  const coach::Study& study() const { return session_.study(); }

  Node best_moves() {
    List moves;
    for (const auto& [cell, value] : session_.best()) {
      moves.push_back(
          button("best:" + cell_name(cell), verbatim(cell_name(cell)), [this, best = cell] {
            play(best);
          }).with("detail", coach::brief_value_label(value, session_.position().turn())));
    }
    if (moves.empty() && !ranking_) return {};
    return group("best", moves)
        .with("title", ranking_ ? message("The best moves so far...") : message("The best moves"));
  }

  void play(Cell cell) {
    const Result<> outcome = session_.play(cell);
    if (outcome) sound(host(), "move");
    follow(outcome);
  }

  void follow(const Result<>& outcome) {
    refusal_ = outcome ? Message() : outcome.error();
    if (outcome) ranking_ = {};
    host().announce({outcome ? session_.status() : refusal_});
  }

  /// After another line has been opened.
  void begin() {
    ++edition_;
    host().close_dialog();
    follow({});
  }

  void choose_game() {
    setup_.set_rules(study().rules());
    const Act start = [this] {
      const auto plan = setup_.plan_for("");
      if (!plan) return;
      session_.open(coach::Study({.rules = plan->rules}));
      begin();
    };
    host().open_dialog([this, start] {
      return dialog(host(), message("An empty board"), {setup_.game_card(host())},
                    {button("start", message("Start"), start, "primary")}, message("Cancel"));
    });
  }

  void edit_position() {
    notation_ = {study().notation()};
    const Act read = [this] {
      if (notation_.accepts(session_.read(notation_.text))) begin();
    };
    const FileReader open = [this](const std::string& name, std::string_view bytes,
                                   const auto& encoding) {
      return read_record_file(name, bytes, encoding).map([this](const RecordFile& file) {
        session_.open(coach::Study(file.records.front()));
        begin();
      });
    };
    host().open_dialog([this, read, open] {
      const Message label = message("Moves, or a whole record");
      return dialog(host(), message("Position"),
                    {field("notation", label, notation_, "read").with("isLong", true)},
                    {button("read", message("Read it"), read, "primary"),
                     file_button(host(), "open", message("Open a file"), open)},
                    message("Cancel"));
    });
  }

  std::string back_;
  AnalysisSession session_;
  SetupBlocks setup_;
  Field notation_;
  Message refusal_;
  Message failure_;
  Errand ranking_;
  int edition_ = 0;
};

}  // namespace

ScreenPointer analysis_screen(Host& host, std::string_view game_and_moves) {
  const std::string_view game = take_part(game_and_moves);
  const auto rules = game.empty() ? Result<Ruleset>(gomoku) : parse_typed_game(game);
  if (!host.succeeded(rules)) return nullptr;
  return std::make_unique<AnalysisScreen>(host, *rules, game_and_moves);
}

}  // namespace noughts::app
