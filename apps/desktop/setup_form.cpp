#include "desktop/setup_form.hpp"

#include "records/names.hpp"
#include "text/descriptions.hpp"
#include "text/rules_guide.hpp"

namespace noughts::desktop {
namespace {

constexpr int at_random = 2;

int index_of(std::optional<Mark> mark) { return mark ? static_cast<int>(*mark) : at_random; }

std::optional<Mark> mark_at(int index) {
  return index == at_random ? std::nullopt : std::optional(static_cast<Mark>(index));
}

}  // namespace

SetupForm::SetupForm(Host& host, Players& players, Match& match)
    : BoardSource(host), players_(&players), match_(&match) {
  connect(this, &SetupForm::edited, this, &SetupForm::illustrate);
}

QString SetupForm::title() const {
  return host().words(is_custom_ ? message("Custom board") : game_title(family_));
}

QStringList SetupForm::rules_text() const {
  QStringList lines;
  for (const Message& line : rules_guide(chosen_rules().value_or(family_)))
    lines << host().words(line);
  return lines;
}

QStringList SetupForm::variants() const {
  const auto pair = [&](const Message& usual, const Message& unusual) {
    return QStringList{host().words(usual), host().words(unusual)};
  };
  if (is_custom_ || family_ == Ruleset(gomoku)) {
    return pair(message("Longer lines win too"), message("Exact length only"));
  }
  if (family_ != Ruleset(UltimateRules::standard)) return {};
  return pair(message("No line is a draw"), message("More boards win"));
}

void SetupForm::set_two_players(bool two) {
  has_two_players_ = two;
  suggest_sides();
}

QStringList SetupForm::opponents() const {
  QStringList names;
  for (const Bot bot : all_bots) names << host().words(bot_title(bot));
  return names;
}

void SetupForm::set_opponent(int index) {
  opponent_ = all_bots.at(static_cast<std::size_t>(index));
  suggest_sides();
}

QString SetupForm::opponent_summary() const {
  const Message reward = bot_reward(opponent_, chosen_rules().value_or(family_));
  return host().words(message("{0} ({1})", bot_summary(opponent_), reward));
}

int SetupForm::mark() const { return index_of(mark_); }

void SetupForm::set_mark(int index) {
  mark_ = mark_at(index);
  Q_EMIT changed();
}

int SetupForm::first() const { return index_of(first_); }

void SetupForm::set_first(int index) {
  first_ = mark_at(index);
  Q_EMIT changed();
}

QString SetupForm::problem() const {
  const auto planned = plan();
  return planned ? QString() : host().words(planned.error());
}

QString SetupForm::quick_game() const {
  const Plan quick = quick_plan();
  return host().words(message("{0}, {1}", game_title(quick.rules), player_title(quick.opponent)));
}

void SetupForm::open(const QString& game) {
  is_custom_ = game == "custom";
  family_ = parse_ruleset(game.toStdString()).value_or(LineRules{{7, 7}, 4});
  variant_ = 0;
  opponent_ = quick_plan().opponent.computer.value_or(suggested_opponent);
  suggest_sides();
  Q_EMIT edited();
}

bool SetupForm::start() {
  const auto planned = plan();
  if (!planned) return false;
  if (!has_two_players_) {
    host().keep("game", QString::fromStdString(familiar_name(planned->rules)));
    host().keep("opponent", QString::fromStdString(std::string(bot_name(opponent_))));
  }
  match_->start(*planned);
  Q_EMIT changed();
  return true;
}

void SetupForm::start_quickly() { match_->start(quick_plan()); }

Result<Ruleset> SetupForm::chosen_rules() const {
  if (is_custom_) return check_possible({{columns_, rows_}, length_, variant_ == 1});
  if (variant_ == 0) return family_;
  return is_ultimate(family_) ? Ruleset(UltimateRules::count) : Ruleset(gomoku_exact);
}

Result<Plan> SetupForm::plan() const {
  const auto rules = chosen_rules();
  if (!rules) return failure(rules.error());
  Plan planned{*rules, {.name = players_->current().toStdString()}, {opponent_}, mark_, first_,
               games_};
  if (!has_two_players_) return planned;

  const auto name = parse_optional_nickname(second_name_.toStdString());
  if (!name) return failure(name.error());
  planned.opponent = {.name = *name};
  return check_distinct(planned.player, planned.opponent).map([&] { return planned; });
}

Plan SetupForm::quick_plan() const {
  return against({.rules = parse_ruleset(host().setting("game").toStdString()).value_or(classic),
                  .player = {.name = players_->current().toStdString()}},
                 find_bot(host().setting("opponent").toStdString()).value_or(suggested_opponent));
}

void SetupForm::suggest_sides() {
  const Player rival = has_two_players_ ? Player{} : Player{opponent_};
  mark_ = suggested_mark(rival);
  first_ = suggested_first(rival, mark_);
  Q_EMIT changed();
}

void SetupForm::illustrate() {
  example_ = example_game(chosen_rules().value_or(family_));
  Q_EMIT changed();
  Q_EMIT replaced();
}

}  // namespace noughts::desktop
