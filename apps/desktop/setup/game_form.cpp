#include "desktop/setup/game_form.hpp"

namespace noughts::desktop {

GameForm::GameForm(Host& host) : BoardSource(host) {
  connect(this, &GameForm::edited, this, &GameForm::publish);
  connect(&host, &Host::language_changed, this, &GameForm::publish);
  connect(&host, &Host::language_changed, this, &GameForm::translated);
  publish();
}

QVariant GameForm::games() const {
  const auto choice = game_choice(false);
  QVariantList list;
  for (const CatalogueEntry* game : choice.values) {
    list << QVariantMap{{"name", QString::fromUtf8(game->name)},
                        {"title", host().words(choice.options[choice.index_of(game)].label)},
                        {"picture", QString::fromUtf8(describe(game->rules).picture)},
                        {"custom", game->is_custom}};
  }
  return list;
}

QStringList GameForm::rules_text() const {
  QStringList lines;
  for (const Message& line : describe(shown_rules()).guide) lines << host().words(line);
  return lines;
}

void GameForm::pick(const QString& choice, int index) {
  const auto take = takers_.at(choice);  // A copy, since taking a value offers them all anew.
  take(static_cast<std::size_t>(index));
  publish();
}

void GameForm::set_game(std::string_view name) {
  const auto* found = std::ranges::find(catalogue, name, &CatalogueEntry::name);
  if (found != catalogue.end()) game_ = found;
  variant_ = 0;
}

void GameForm::set_computer(Bot computer) {
  computer_ = computer;
  set_against_computer(is_against_computer_);
}

void GameForm::set_against_computer(bool is_against) {
  is_against_computer_ = is_against;
  plan_ = against(plan_, is_against ? Player{computer_} : Player{});
  publish();
}

Result<Plan> GameForm::plan_for(const std::string& name) const {
  return chosen_rules().map([&](const Ruleset& rules) {
    Plan plan = plan_;
    plan.rules = rules;
    plan.player.name = name;
    return plan;
  });
}

Result<Ruleset> GameForm::chosen_rules() const {
  if (is_custom()) return check_possible({{columns_, rows_}, length_, variant_ == 1});
  return variant_choice(*game_).values[variant_];
}

template <class Value>
void GameForm::offer(const char* name, const Choice<Value>& choice, const auto& current,
                     const auto& take) {
  const std::size_t selected = choice.index_of(current);
  QStringList options;
  for (const Option& option : choice.options) options << host().words(option.label);
  choices_[name] = QVariantMap{{"title", host().words(choice.question)},
                               {"options", options},
                               {"current", static_cast<int>(selected)},
                               {"detail", host().words(choice.options[selected].detail)}};
  takers_[name] = [take, values = choice.values](std::size_t index) { take(values.at(index)); };
}

void GameForm::publish() {
  const auto variants = variant_choice(*game_);
  offer("game", game_choice(false), game_,
        [this](const CatalogueEntry* game) { set_game(game->name); });
  offer("variant", variants, variants.values[variant_],
        [this, variants](const Ruleset& rules) { variant_ = variants.index_of(rules); });
  offer("players", players_choice(), !is_against_computer_,
        [this](bool are_two) { set_against_computer(!are_two); });
  offer("opponent", opponent_choice(shown_rules(), true), computer_,
        [this](Bot computer) { set_computer(computer); });
  offer("series", series_choice(), plan_.games, [this](int games) { plan_.games = games; });
  offer("mark", mark_choice(plan_.opponent), plan_.players_mark,
        [this](std::optional<Mark> mark) { plan_.players_mark = mark; });
  offer("first", first_choice(plan_.opponent, plan_.players_mark), plan_.first,
        [this](std::optional<Mark> mark) { plan_.first = mark; });

  const Record example = example_game(shown_rules());
  example_ = example.position_after(example.moves.size());
  example_move_ = example.moves.back();
  Q_EMIT changed();
  Q_EMIT replaced();
}

}  // namespace noughts::desktop
