#include "app/game/review_panel.hpp"

#include "app/faces.hpp"
#include "app/game/local_game.hpp"
#include "app/jobs.hpp"
#include "app/routes.hpp"
#include "coach/valuation.hpp"
#include "session/plan.hpp"

namespace noughts::app {

namespace {

/// The last review, come back to.
class ReviewScreen final : public Screen {
 public:
  ReviewScreen(Host& host, const KeptReview& kept)
      : Screen(host),
        likenesses_(host, kept.session.line().record().players,
                    kept.session.line().record().black()),
        back_(kept.route),
        panel_(host, kept.session, back_, [this] { this->host().go(back_); }) {}

  std::string route() const override { return "#review"; }
  std::optional<BoardScene> scene() const override { return panel_.scene(); }
  Cast cast() const override {
    return likenesses_.review_cast(host(), panel_.scene().position->rules(), panel_.scene().lead);
  }

  Node view() override {
    BoardLayout layout{.back = {}, .rules = panel_.scene().position->rules()};
    panel_.fill(layout, 0);
    return layout.finish(host());
  }

 private:
  Likenesses likenesses_;
  std::string back_;
  ReviewPanel panel_;
};

}  // namespace

ReviewPanel::ReviewPanel(Host& host, ReviewSession fresh, std::string route, Act close)
    : host_(&host), kept_(host.review()), close_(std::move(close)) {
  if (kept_ && kept_->session.review() && kept_->session.line().record() == fresh.line().record() &&
      kept_->session.own() == fresh.own()) {
    kept_->route = std::move(route);
    speak();
    return;
  }
  kept_ = host.review() =
      std::make_shared<KeptReview>(KeptReview{std::move(fresh), std::move(route)});
  begin();
}

void ReviewPanel::begin() {
  failure_ = {};
  reviewing_ = ask_for_review(
      *host_, session(),
      [this] {
        host_->announce(session().summary());
        speak();
      },
      [this](const Message& cause) { failure_ = cause; });
}

void ReviewPanel::show(std::size_t count) {
  playout_.stop();
  session().show(count);
  speak();
}

void ReviewPanel::speak() {
  if (!session().review()) return;
  host_->announce({session().headline()});
  host_->announce(session().remarks());
}

Node ReviewPanel::graph() {
  const auto& review = session().review();
  if (!review) return progress(session().progress_line(), session().progress());
  return course_graph(
      course(), session().line().shown(), [this](std::size_t count) { show(count); }, &*review);
}

/// It plays out the move that was made, then the better one, and then goes back.
Command ReviewPanel::why() {
  const coach::ReviewedMove* move = session().shown_move();
  if (move == nullptr) return {"why", message("Show why"), nullptr};
  const auto play_out = [this](Cell first) {
    return [this, first] {
      Record before = session().line().record();
      before.moves.resize(session().line().shown() - 1);
      playout_.explain(before, first);
    };
  };
  if (!playout_) return {"why", message("Show why"), play_out(move->cell)};
  if (move->better && playout_.line().front() == move->cell)
    return {"why", message("Better move"), play_out(move->better->cell)};
  return {"why", message("The game"), [this] { playout_.stop(); }};
}

Course ReviewPanel::course() const {
  Course values(1);
  const auto& review = session().review();
  if (!review) return values;
  for (const coach::ReviewedMove& move : review->moves)
    values.emplace_back(coach::for_x(move.value, move.mover));
  return values;
}

void ReviewPanel::fill(BoardLayout& layout, int edition, const std::function<Act(Act)>& leaving) {
  const coach::Walkthrough& line = session().line();
  const auto& review = session().review();
  layout.title = message("Review");
  layout.subtitle = session().subtitle();
  layout.status = review ? session().headline() : session().progress_line();
  layout.turn.reset();
  layout.board = board_of(*host_, session().scene(), shown_moves(line), edition, nullptr, false)
                     .with("isLettered", true);
  const coach::ReviewedMove* move = session().shown_move();
  layout.balance =
      balance_bar(move != nullptr ? coach::for_x(move->value, move->mover) : engine::Value{});
  layout.players.clear();
  layout.ending = {};
  layout.choices = nullptr;
  layout.back = button("done", message("Back"), close_, "back");
  layout.notes.push_back(paragraph(session().remarks()));
  layout.notes.push_back(paragraph(session().summary(), "soft"));
  if (failure_ != Message{}) {
    layout.notes.push_back(group(
        "alarm", {text(failure_), button("retry", message("Try again"), [this] { begin(); })}));
  }
  layout.side = move_list(
      line.record(), line.shown(), [this](std::size_t count) { show(count); },
      review ? &*review : nullptr);
  layout.side.insert(layout.side.begin(), graph());

  const auto mistake = session().next_mistake();
  const auto ply = session().ply_to_retry();
  const Act try_again = [this, ply] {
    kept_->awaits_return = true;
    host_->show(resume_game(*host_, second_try(session().line().record(), ply.value_or(0),
                                               host_->player(), host_->next_seed())));
  };
  layout.commands = {
      {"mistake", message("Next mistake"),
       only_if(mistake.has_value(), [this, mistake] { show(mistake.value_or(0)); }), nullptr, true},
      why(),
      {"again", message("Try it again"), only_if(ply.has_value(), leaving(try_again)), "primary"}};
  layout.more = {{"analyse", message("Analyse"), leaving([this] {
                    kept_->awaits_return = true;
                    host_->go(analysis_route(session().line().record(), session().line().shown()));
                  })}};
  playout_.fill(layout, edition);
}

std::string way_back(Host& host, const std::string& usual) {
  return host.review() && std::exchange(host.review()->awaits_return, false) ? "#review" : usual;
}

ScreenPointer review_screen(Host& host, std::string_view /*nothing*/) {
  if (!host.review()) return saved_games_screen(host, "");
  return std::make_unique<ReviewScreen>(host, *host.review());
}

}  // namespace noughts::app
