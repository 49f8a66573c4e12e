#include "app/game/review_panel.hpp"

#include "app/game/local_game.hpp"
#include "app/jobs.hpp"
#include "app/routes.hpp"
#include "base/scan.hpp"
#include "coach/valuation.hpp"
#include "session/plan.hpp"

namespace noughts::app {

ReviewPanel::ReviewPanel(Host& host, const SavedGame& saved, Mark lead, Act close)
    : host_(&host), session_(saved.record(), lead), close_(std::move(close)) {
  begin();
}

void ReviewPanel::begin() {
  failure_ = {};
  reviewing_ = ask_for_review(
      *host_, session_,
      [this] {
        host_->announce(session_.summary());
        speak();
      },
      [this](const Message& cause) { failure_ = cause; });
}

void ReviewPanel::show(std::size_t count) {
  session_.show(count);
  speak();
}

void ReviewPanel::speak() {
  if (!session_.review()) return;
  host_->announce({session_.headline()});
  host_->announce(session_.remarks());
}

Node ReviewPanel::graph() {
  if (!session_.review()) return progress(session_.progress_line(), session_.progress());
  List bars;
  for (const coach::ReviewedMove& move : session_.review()->moves) {
    const engine::Value value = coach::for_x(move.value, move.mover);
    bars.push_back(Node::object({{"percent", static_cast<int>(100 * value.expectation)},
                                 {"isProved", value.proof.has_value()}}));
  }
  return Node::object({{"kind", "graph"},
                       {"label", message("The course of the game")},
                       {"detail", message("Solid bars are proved, pale ones estimated.")},
                       {"lead", mark_name(scene().lead)},
                       {"bars", bars},
                       {"shown", session_.line().shown()}})
      .doing("graph", [this](const std::string& count) {
        show(parse_number<std::size_t>(count).value_or(0));
      });
}

void ReviewPanel::fill(BoardLayout& layout, int edition) {
  const coach::Study& line = session_.line();
  const auto& review = session_.review();
  layout.title = message("Review");
  layout.subtitle = session_.subtitle();
  layout.status = review ? session_.headline() : session_.progress_line();
  layout.turn.reset();
  layout.board = board_of(scene(), shown_moves(line), edition, nullptr, false);
  layout.players.clear();
  layout.notes.push_back(paragraph(session_.remarks()));
  layout.notes.push_back(paragraph(session_.summary(), "soft"));
  if (failure_ != Message{}) {
    layout.notes.push_back(group(
        "alarm", {text(failure_), button("retry", message("Try again"), [this] { begin(); })}));
  }
  layout.side = move_list(
      line.record().moves, line.shown(), [this](std::size_t count) { show(count); },
      review ? &*review : nullptr);
  layout.side.insert(layout.side.begin(), graph());

  const auto mistake = session_.next_mistake();
  const Act try_again = [this] {
    const coach::Study& shown = session_.line();
    host_->show(resume_game(*host_, second_try(shown.record(), shown.shown() - 1, host_->player(),
                                               host_->next_seed())));
  };
  layout.commands = {
      {"mistake", message("Next mistake"),
       only_if(mistake.has_value(), [this, mistake] { show(mistake.value_or(0)); }), "repeats"},
      {"again", message("Try it again"), only_if(review && line.shown() > 0, try_again)},
      {"done", review ? message("Done") : message("Cancel"), close_}};
  layout.more = {{"analyse", message("Analyse"), [this] {
                    host_->go(analysis_route(session_.line().record(), session_.line().shown()));
                  }}};
}

}  // namespace noughts::app
