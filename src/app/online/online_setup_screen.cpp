#include "app/game/setup_blocks.hpp"
#include "app/online/lobby.hpp"
#include "app/routes.hpp"
#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "online/protocol/requests.hpp"
#include "screens/online_words.hpp"

namespace noughts::app {
namespace {

enum class Rival : std::uint8_t { a_friend, anyone, computer };

constexpr std::size_t no_clock = 0;
constexpr std::size_t other_clock = usual_clocks.size() + 1;

Result<int> parse_series_length(std::string_view typed) {
  const auto games = parse_number<int>(trim(typed));
  if (games && *games >= 1 && *games <= online::longest_series) return *games;
  return failure("A series has 1 to {0} games.", online::longest_series);
}

class OnlineSetupScreen final : public Screen {
 public:
  explicit OnlineSetupScreen(Host& host)
      : Screen(host), name_{host.player()}, venue_(host.network().venue(host)) {
    const auto plan = host.kept().find("plan");
    recall(online::read_new_game(plan != host.kept().end() ? dump(*plan) : "")
               .value_or(online::NewGame{}));
  }

  std::string route() const override { return "#online"; }

  Cast cast() const override { return blocks_.cast(host()); }

  Node view() override {
    if (host().surroundings().has_server == false)
      return sheet(host(), message("Online game"), {text(no_server_line(), "empty")});
    List choices{rivals(), rival_ == Rival::computer ? blocks_.opponents(host(), false) : Node()};
    for (Node& place : venue_->choices(rival_ == Rival::a_friend))
      choices.push_back(std::move(place));
    choices.push_back(clocks());
    if (clock_ == other_clock) {
      choices.push_back(
          group("fields", {number_field("minutes", message("Minutes each"), minutes_),
                           number_field("seconds", message("Seconds gained a move"), seconds_)}));
    }
    choices.push_back(number_field("games", message("How many games?"), games_));
    // Strangers draw lots.
    if (rival_ != Rival::anyone) {
      std::ranges::copy(blocks_.sides(host()), std::back_inserter(choices));
    }
    choices.push_back(field("nickname", message("Your nickname"), name_, "start"));
    const std::array labels{message("Invite a friend"), message("Find an opponent"),
                            message("Start")};
    const Node start = button("start", labels.at(static_cast<std::size_t>(rival_)),
                              only_if(!venue_->is_creating(), [this] { create(); }), "primary");
    return sheet(host(), message("Online game"),
                 {group("columns", {blocks_.game_card(host()), card({}, choices)}),
                  group("footer", {text(venue_->refusal(), "trouble"), start})});
  }

 private:
  void recall(const online::NewGame& plan) {
    GameForm& form = blocks_.form();
    blocks_.set_rules(plan.rules);
    rival_ = static_cast<Rival>(plan.opponent.index());
    if (const Bot* bot = std::get_if<Bot>(&plan.opponent)) form.set_computer(*bot);
    form.set_against_computer(rival_ == Rival::computer);
    form.set_sides(plan.mark, plan.first);
    games_.text = std::to_string(plan.games);
    if (!plan.clock) return;
    const auto is_meant = [&](const char* usual) {
      return parse_time_control(usual) == *plan.clock;
    };
    clock_ = static_cast<std::size_t>(std::ranges::find_if(usual_clocks, is_meant) -
                                      usual_clocks.begin()) +
             1;
    const auto initial = plan.clock->initial.count();
    minutes_.text =
        initial % 60 == 0 ? std::to_string(initial / 60) : std::to_string(initial) + 's';
    seconds_.text = std::to_string(plan.clock->increment.count());
  }

  Node rivals() {
    Choice<Rival> offered{message("Which opponent?")};
    offered.add(Rival::a_friend, {message("A friend"), message("Send a link, and play.")});
    offered.add(Rival::anyone, {message("Anyone")});
    offered.add(Rival::computer, {message("A computer")});
    return choice("rival", offer(offered, rival_, [this](Rival rival) {
                    rival_ = rival;
                    blocks_.form().set_against_computer(rival == Rival::computer);
                  }));
  }

  Node clocks() {
    std::vector<Option> options{{message("No clock")}};
    for (const char* usual : usual_clocks) {
      options.push_back(
          {verbatim(usual), parse_time_control(usual).map(time_control_label).value_or(Message())});
    }
    options.push_back({message("Other")});
    return choice("clock", {message("Clock"), options, clock_, [this](std::size_t picked) {
                              clock_ = std::min(picked, other_clock);
                            }});
  }

  /// False if a field is wrong, which then says why.
  bool read_clock(std::optional<TimeControl>& clock) {
    if (clock_ == no_clock) return true;
    if (clock_ != other_clock) {
      clock = parse_time_control(usual_clocks.at(clock_ - 1)).value_or(TimeControl{});
      return true;
    }
    const auto initial = parse_initial_time(minutes_.text);
    const auto increment = parse_increment(seconds_.text);
    const bool is_increment_right = seconds_.accepts(increment);
    if (!minutes_.accepts(initial) || !is_increment_right) return false;
    clock = {*initial, *increment};
    return true;
  }

  void create() {
    const auto name = parse_optional_nickname(name_.text);
    const auto plan = blocks_.plan_for(name.value_or(""));
    online::NewGame game;
    const bool is_clock_right = read_clock(game.clock);
    const Result<int> games = parse_series_length(games_.text);
    const bool is_series_right = games_.accepts(games);
    const bool is_venue_right = venue_->check(rival_ == Rival::a_friend);
    if (!name_.accepts(name) || !plan || !is_clock_right || !is_series_right || !is_venue_right)
      return host().effect("showProblem");
    game = {plan->rules, *name, plan->players_mark, plan->first, *games, game.clock};
    if (rival_ == Rival::anyone) game.opponent = online::Anyone{};
    if (rival_ == Rival::computer) game.opponent = blocks_.form().computer();
    host().keep("plan", parse_object(online::write(game)).value_or(Json()));
    host().keep("name", *name);
    venue_->create(game);
  }

  SetupBlocks blocks_;
  Field games_;
  Rival rival_ = Rival::a_friend;
  std::size_t clock_ = no_clock;
  Field minutes_{"15"};
  Field seconds_{"10"};
  Field name_;
  std::unique_ptr<Venue> venue_;
};

}  // namespace

ScreenPointer online_setup_screen(Host& host, std::string_view /*nothing*/) {
  return std::make_unique<OnlineSetupScreen>(host);
}

}  // namespace noughts::app
