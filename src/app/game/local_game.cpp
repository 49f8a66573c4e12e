#include "app/game/local_game.hpp"

#include "app/game/match_screen.hpp"
#include "app/jobs.hpp"
#include "base/scan.hpp"
#include "records/names.hpp"
#include "session/local_session.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {
namespace {

constexpr const char* local_plan_key = "local";

void remember(Host& host, const Plan& plan) {
  Json kept = Json::object();
  kept["game"] = familiar_name(plan.rules);
  kept["opponent"] = player_name(plan.opponent);
  kept["mark"] = noughts::json_of(plan.players_mark);
  kept["first"] = noughts::json_of(plan.first);
  kept["games"] = plan.games;
  host.keep(local_plan_key, kept);
}

class LocalGameScreen final : public MatchScreen {
 public:
  LocalGameScreen(Host& host, const auto& plan_or_game)
      : MatchScreen(host),
        session_(std::make_unique<LocalSession>(host.library(), plan_or_game,
                                                Random(host.next_seed()))) {}

  std::string route() const override {
    const GameId id = session_->current().slot.id;
    return id == 0 ? "#play" : "#play/" + std::to_string(id);
  }

  void poll() override {
    // Another tab may have begun the series' next game before this one came to it.
    const GameId id = session_->current().slot.id;
    if (std::exchange(polled_id_, id) != id) refresh();
    MatchScreen::poll();
  }

  /// Two tabs on one game follow each other.
  bool refresh() override {
    const Slot slot = session_->current().slot;
    if (slot.id == 0 || session_->game().is_over()) return false;
    const auto stored = host().library().load_game(slot.id);
    if (!stored) {
      // If nothing at all can be read, play goes on unsaved.
      if (!host().library().list_games(1)) return false;
      host().tell(message("The game was discarded in another tab."));
      host().replace("");
    } else if (stored->game.setup().seed != session_->game().setup().seed) {
      // While storage was full, another tab gave this game's number to one of its own.
      SavedGame own = session_->current();
      own.slot = {};
      take_up(own);
      session_->keep();
    } else if (stored->slot.revision != slot.revision) {
      if (stored->game.is_over()) host().replace("#games/" + std::to_string(slot.id));
      take_up(*stored);
    } else {
      return false;
    }
    return true;
  }

 private:
  Session& session() const override { return *session_; }
  Mark near_side() const override { return scene_of(session_->game()).lead; }

  void take_up(const SavedGame& saved) {
    start_afresh();
    session_ = std::make_unique<LocalSession>(host().library(), saved, Random(host().next_seed()));
    thinking_ = {};
  }

  void note_change() override {
    if (session_->current().origin == Origin::played) remember(host(), session_->plan());
    think();
  }

  void think() {
    failure_ = {};
    thinking_ = {};
    const auto request = session_->search_request();
    if (!request) return;
    thinking_ = ask_for_move(
        host(), session_->current().record(), *request,
        [this](const SearchReply& reply) { session_->accept(reply); },
        [this](const Message& cause) { failure_ = cause; });
  }

  void adorn(BoardLayout& layout, const GameScreen& screen) override {
    if (failure_ != Message{}) {
      const Node retry = button("retry", message("Try again"), [this] { think(); });
      layout.notes.insert(layout.notes.begin(), group("alarm", {text(failure_), retry}));
    }
    if (screen.points != Message{})
      layout.subtitle = message("{0} ({1})", screen.goal, screen.points);
    const std::string setup = "#new/" + familiar_name(session_->plan().rules);
    layout.more.push_back({"new", message("New game"), [this, setup] { host().go(setup); }});
    if (!screen.discard || !screen.leaving) return;
    const Message label = screen.discard->label;
    const Confirmation asked{message("Discard this game?"), label, message("Cancel"),
                             screen.leaving->detail};
    layout.more.push_back({"discard", label, confirmed(host(), asked, [this] {
                             act(Action::cancel);
                             host().replace("");
                           })});
  }

  std::unique_ptr<LocalSession> session_;
  GameId polled_id_ = 0;
  Message failure_;
  Errand thinking_;
};

}  // namespace

Plan last_plan(const Host& host) {
  Plan usual = against({.player = {.name = host.player()}}, {suggested_opponent});
  if (!host.kept().contains(local_plan_key)) return usual;
  const auto plan = read_object(dump(host.kept()[local_plan_key]), [&](const Fields& kept) {
    return Plan{kept.parsed("game", parse_ruleset),
                usual.player,
                kept.parsed("opponent", parse_player),
                kept.optional_mark("mark"),
                kept.optional_mark("first"),
                kept.count("games", 1, series_choice().values.back())};
  });
  return plan && check_distinct(plan->player, plan->opponent) ? *plan : usual;
}

ScreenPointer start_game(Host& host, const Plan& plan) {
  remember(host, plan);
  return std::make_unique<LocalGameScreen>(host, plan);
}

ScreenPointer resume_game(Host& host, const SavedGame& saved) {
  return std::make_unique<LocalGameScreen>(host, saved);
}

ScreenPointer local_game_screen(Host& host, std::string_view id) {
  if (id.empty()) return start_game(host, last_plan(host));
  auto saved = host.library().load_game(parse_number<GameId>(id).value_or(0));
  if (!host.succeeded(saved)) return nullptr;
  return saved->game.is_over() ? saved_games_screen(host, id) : resume_game(host, *saved);
}

}  // namespace noughts::app
