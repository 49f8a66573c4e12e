#include "app/game/local_game.hpp"

#include "app/game/match_screen.hpp"
#include "app/jobs.hpp"
#include "app/opponents.hpp"
#include "base/scan.hpp"
#include "records/names.hpp"
#include "session/local_session.hpp"
#include "text/descriptions.hpp"
#include "text/personas.hpp"

namespace noughts::app {
namespace {

constexpr const char* local_plan_key = "local";
/// In milliseconds: long enough to see one's own move, and the board that the die picked.
constexpr int pause_before_a_reply = 400;
constexpr int pause_after_a_die = 1000;

constexpr const char* thinking_key = "thinking";
constexpr std::array thinking_seconds{1, 3, 10, 30};

int seconds_to_think(const Host& host) {
  const int kept = parse_number<int>(host.setting(thinking_key)).value_or(0);
  return std::ranges::count(thinking_seconds, kept) > 0 ? kept : thinking_seconds.front();
}

void remember(Host& host, const Plan& plan) {
  Json kept = Json::object();
  kept["game"] = familiar_name(plan.rules);
  kept["player"] = plan.player.name;
  kept["opponent"] = player_name(plan.opponent);
  kept["mark"] = noughts::json_of(plan.players_mark);
  kept["first"] = noughts::json_of(plan.first);
  kept["games"] = plan.games;
  if (plan.opening != OpeningRule::free) kept["opening"] = opening_name(plan.opening);
  if (plan.clock) kept["clock"] = noughts::json_of(plan.clock);
  if (plan.is_matched) kept["matched"] = true;
  host.keep(local_plan_key, kept);
}

class LocalGameScreen final : public MatchScreen {
 public:
  LocalGameScreen(Host& host, const auto& plan_or_game, const std::string& back = "")
      : MatchScreen(host),
        session_(
            std::make_unique<LocalSession>(host.library(), plan_or_game, Random(host.next_seed()))),
        back_(way_back(host, back)) {
    recall_matching();
  }
  // NOLINTNEXTLINE(bugprone-exception-escape): only if memory has run out.
  ~LocalGameScreen() override {
    // A disk that was full may have room by now, and a clock must stand where it is left.
    if (!is_discarded_ && (!session_->is_stored() || session_->time_left())) session_->keep();
  }

  std::string route() const override {
    const GameId id = session_->current().slot.id;
    return id == 0 ? "#play" : "#play/" + std::to_string(id);
  }

  void poll() override {
    // Another tab may have begun the series' next game before this one came to it.
    const GameId id = session_->current().slot.id;
    if (std::exchange(polled_id_, id) != id) refresh();
    if (host().surroundings().is_hidden && session_->time_left() && !is_discarded_)
      session_->act(Action::pause);
    MatchScreen::poll();
    if (const auto left = session_->time_left()) host().wake_in(*left + Time(1));
  }

  std::optional<BoardScene> scene() const override {
    return playout_.scene_or(MatchScreen::scene().value_or(BoardScene{}));
  }

  /// Two tabs on one game follow each other.
  bool refresh() override {
    const Slot slot = session_->current().slot;
    if (slot.id == 0 || session_->game().is_over()) return false;
    const auto stored = host().library().load_game(slot.id);
    if (!stored) {
      // If nothing at all can be read, play goes on unsaved.
      if (!host().library().list_games(1)) return false;
      is_discarded_ = true;
      host().tell(message("The game was discarded in another window."));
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
    recall_matching();
    thinking_ = {};
    pause_ = {};
  }

  /// A game that is taken up again stays matched if it is the one that was begun last.
  void recall_matching() {
    const Plan last = last_plan(host());
    const Plan& plan = session_->plan();
    if (last.is_matched && last.rules == plan.rules && last.opponent == plan.opponent &&
        session_->current().origin == Origin::played) {
      session_->set_matched(true);
    }
  }

  void note_change() override {
    playout_.stop();
    if (session_->current().origin == Origin::played) remember(host(), session_->plan());
    think();
  }

  void think() {
    failure_ = {};
    thinking_ = {};
    pause_ = {};
    reply_.reset();
    session_->set_thinking_time(engine::masters_time * seconds_to_think(host()));
    const auto request = session_->search_request();
    if (!request) return;
    // Its pause is on its own clock.
    constexpr Time time_to_spare{20'000};
    if (request->bot && session_->time_left().value_or(time_to_spare) >= time_to_spare) {
      const auto last = session_->game().last_move();
      const int pause = last && last->drawn ? pause_after_a_die : pause_before_a_reply;
      pause_ = host().ask("wait", Node::object({{"milliseconds", pause}}),
                          [this](const Fields& /*nothing*/) { answer(); });
    }
    thinking_ = ask_for_move(
        host(), session_->current().record(), *request,
        [this](const SearchReply& reply) {
          reply_ = reply;
          answer();
        },
        [this](const Message& cause) { failure_ = cause; });
  }

  void answer() {
    if (reply_ && !pause_) session_->accept(*reply_);
  }

  Node with_rewards(const Node& ending, List& details, List& buttons) override {
    const GameScreen screen = session_->screen();
    const SavedGame& saved = session_->current();
    Node rewarded = ending;
    if (screen.points > 0 && session_->is_stored()) {
      rewarded =
          ending.with("points", screen.points)
              .with("pointsUnit", screen.result && screen.result->mood == ResultCard::Mood::win
                                      ? counted("point", "points", screen.points)
                                      : counted("point for you", "points for you", screen.points));
    }
    if (!screen.you || !screen.opponent || !screen.cards[*screen.you].has_won ||
        saved.origin != Origin::played)
      return rewarded;
    if (saved.game.progress().assisted) {
      details.emplace_back(message("Win with no undo and no hint to earn a star."));
      return rewarded;
    }
    const std::string name = saved.player(*screen.you).name;
    if (name.empty()) {
      buttons.push_back(
          link(host(), "#players/" + std::to_string(saved.slot.id), message("Collect stars")));
      return rewarded;
    }
    const int wins = Stars(host().library(), name).unaided_wins(*screen.opponent);
    return rewarded.with("stars", stars_node(wins).with("isLastNew", wins <= Stars::most));
  }

  Node opponents(Bot current) {
    const auto change = [this, current](const Plan& plan) {
      if (plan.opponent.computer != current) return host().show(start_game(host(), plan));
      session_->set_matched(plan.is_matched);
      remember(host(), session_->plan());
      host().close_dialog();
    };
    return group("words", {opponent_buttons(host(), session_->plan(), change, current),
                           session_->is_under_way() && session_->is_stored()
                               ? text(message("Another opponent starts a new game, and this one is "
                                              "kept for later."),
                                      "soft")
                               : Node()})
        .with("title", message("Opponent"));
  }

  void adorn(BoardLayout& layout, const GameScreen& screen) override {
    if (failure_ != Message{}) {
      const Node retry = button("retry", message("Try again"), [this] { think(); });
      layout.notes.insert(layout.notes.begin(), group("alarm", {text(failure_), retry}));
    }
    layout.back = back_link(host(), back_);
    for (const Pointer& hint : screen.board.pointers) {
      const Act explain = [this, hint] {
        playout_.explain(session_->current().record(), hint.cell);
      };
      layout.more.push_back({"why", message("Play the hint out"), explain});
    }
    playout_.fill(layout, edition(), false);
    if (screen.points > 0)
      layout.subtitle = message("{0} ({1})", screen.goal, points_label(screen.points));
    if (const auto bot = screen.opponent) layout.choices = [this, bot] { return opponents(*bot); };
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
  std::string back_;
  GameId polled_id_ = 0;
  bool is_discarded_ = false;
  Message failure_;
  Errand thinking_;
  Errand pause_;
  Playout playout_{host()};
  std::optional<SearchReply> reply_;
};

}  // namespace

Plan last_plan(const Host& host) {
  Plan usual = against({.player = {.name = host.player()}}, {suggested_opponent});
  if (!host.kept().contains(local_plan_key)) return usual;
  const auto plan = read_object(dump(host.kept()[local_plan_key]), [&](const Fields& kept) {
    Plan last{kept.parsed("game", parse_ruleset),    usual.player,
              kept.parsed("opponent", parse_player), kept.optional_mark("mark"),
              kept.optional_mark("first"),           kept.count("games", 1, Series::longest)};
    // The terminal can begin a longer series than the screens offer.
    last.games = std::min(last.games, series_choice().values.back());
    if (kept.has("opening")) last.opening = kept.found("opening", find_opening);
    if (!check_opening(last.rules, last.opening)) last.opening = OpeningRule::free;
    if (kept.has("clock")) last.clock = kept.time_control("clock");
    last.is_matched = kept.has("matched");
    last.opponent.name = host.library().present_name(last.opponent.name);
    // Whoever was the opponent is playing now, so the two change places.
    if (!check_distinct(last.player, last.opponent))
      last.opponent.name = kept.text_or_empty("player");
    if (!check_distinct(last.player, last.opponent)) last.opponent = {};
    return last;
  });
  return plan.value_or(usual);
}

Node thinking_choice(Host& host) {
  Choice<int> offered{message("How long may {0} think?", persona_of(Bot::master).name)};
  for (const int seconds : thinking_seconds) offered.add(seconds, {message("{0} s", seconds)});
  return choice(thinking_key, offer(offered, seconds_to_think(host), [&host](int seconds) {
                  host.keep(thinking_key, std::to_string(seconds));
                }));
}

ScreenPointer start_game(Host& host, Plan plan) {
  // One lot is enough, and in a record X is Black.
  if (describe(plan.rules).has_stones && !plan.players_mark && !plan.first) plan.first = Mark::x;
  if (plan.is_matched) plan = matched(host.library(), plan);
  remember(host, plan);
  return std::make_unique<LocalGameScreen>(host, plan);
}

ScreenPointer resume_game(Host& host, const SavedGame& saved, const std::string& back) {
  return std::make_unique<LocalGameScreen>(host, saved, back);
}

ScreenPointer local_game_screen(Host& host, std::string_view id) {
  if (id.empty()) return start_game(host, last_plan(host));
  auto saved = host.library().load_game(parse_number<GameId>(id).value_or(0));
  if (!host.succeeded(saved)) return nullptr;
  return saved->game.is_over() ? saved_games_screen(host, id) : resume_game(host, *saved);
}

}  // namespace noughts::app
