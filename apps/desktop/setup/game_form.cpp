#include "desktop/setup/game_form.hpp"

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

GameForm::GameForm(Host& host) : BoardSource(host) {
  connect(this, &GameForm::edited, this, &GameForm::illustrate);
}

void GameForm::set_game(const QString& game) {
  game_ = game;
  variant_ = 0;
  Q_EMIT edited();
}

QString GameForm::title() const {
  return host().words(is_custom() ? message("Custom board") : game_title(family()));
}

QStringList GameForm::rules_text() const {
  QStringList lines;
  for (const Message& line : rules_guide(shown_rules())) lines << host().words(line);
  return lines;
}

QStringList GameForm::variants() const {
  const auto pair = [&](const Message& usual, const Message& unusual) {
    return QStringList{host().words(usual), host().words(unusual)};
  };
  if (is_custom() || family() == Ruleset(gomoku)) {
    return pair(message("Longer lines win too"), message("Exact length only"));
  }
  if (family() != Ruleset(UltimateRules::standard)) return {};
  return pair(message("No line is a draw"), message("More boards win"));
}

QStringList GameForm::opponents() const {
  QStringList names;
  for (const Bot bot : all_bots) names << host().words(bot_title(bot));
  return names;
}

void GameForm::set_opponent(int index) {
  computer_ = all_bots.at(static_cast<std::size_t>(index));
  suggest_sides();
}

int GameForm::mark() const { return index_of(mark_); }

void GameForm::set_mark(int index) {
  mark_ = mark_at(index);
  Q_EMIT changed();
}

int GameForm::first() const { return index_of(first_); }

void GameForm::set_first(int index) {
  first_ = mark_at(index);
  Q_EMIT changed();
}

Result<Plan> GameForm::plan_for(const QString& name) const {
  return chosen_rules().map([&](const Ruleset& rules) {
    return Plan{rules, {.name = name.toStdString()}, rival(), mark_, first_, games_};
  });
}

void GameForm::suggest_sides() {
  mark_ = suggested_mark(rival());
  first_ = suggested_first(rival(), mark_);
  Q_EMIT changed();
}

Ruleset GameForm::family() const {
  return parse_ruleset(game_.toStdString()).value_or(LineRules{{7, 7}, 4});
}

Result<Ruleset> GameForm::chosen_rules() const {
  if (is_custom()) return check_possible({{columns_, rows_}, length_, variant_ == 1});
  if (variant_ == 0) return family();
  return is_ultimate(family()) ? Ruleset(UltimateRules::count) : Ruleset(gomoku_exact);
}

void GameForm::illustrate() {
  example_ = example_game(shown_rules());
  Q_EMIT changed();
  Q_EMIT replaced();
}

}  // namespace noughts::desktop
