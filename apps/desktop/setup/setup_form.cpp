#include "desktop/setup/setup_form.hpp"

namespace noughts::desktop {

QString SetupForm::suggestion_text() const {
  const auto found = suggestion();
  return found ? host().words(found->line) : QString();
}

QString SetupForm::quick_game() const {
  const Plan quick = quick_plan();
  return host().words(message("{0}, {1}", game_title(quick.rules), player_title(quick.opponent)));
}

void SetupForm::open(const QString& game) {
  form().set_game(game.toStdString());
  const auto found = suggestion();
  const Bot last = quick_plan().opponent.computer.value_or(suggested_opponent);
  form().set_computer(found ? found->opponent : last);
  publish();
}

bool SetupForm::start() {
  const auto planned = plan();
  if (!planned) return false;
  if (form().is_against_computer()) {
    host().keep("game", familiar_name(planned->rules));
    host().keep("opponent", std::string(bot_name(form().computer())));
  }
  local_->start(*planned);
  Q_EMIT changed();
  return true;
}

Result<Plan> SetupForm::plan() const {
  auto planned = form().plan_for(players_->name());
  if (!planned || form().is_against_computer()) return planned;

  const auto name = parse_optional_nickname(second_name_.toStdString());
  if (!name) return failure(name.error());
  planned->opponent.name = *name;
  return check_distinct(planned->player, planned->opponent).and_then([&] { return planned; });
}

std::optional<coach::Suggestion> SetupForm::suggestion() const {
  return suggest_opponent(host().store(), players_->name(), form().shown_rules());
}

Plan SetupForm::quick_plan() const {
  return against({.rules = parse_ruleset(host().setting("game")).value_or(classic),
                  .player = {.name = players_->name()}},
                 {find_bot(host().setting("opponent")).value_or(suggested_opponent)});
}

}  // namespace noughts::desktop
