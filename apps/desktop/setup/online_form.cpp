#include "desktop/setup/online_form.hpp"

#include "screens/online_words.hpp"

namespace noughts::desktop {

void OnlineForm::set_rival(Rival rival) {
  rival_ = rival;
  form().set_against_computer(rival == Rival::Computer);
  publish();
}

QString OnlineForm::clock_summary() const {
  const auto control = time_control().value_or(std::nullopt);
  return control ? host().words(time_control_label(*control)) : QString();
}

void OnlineForm::set_at_home(bool at_home) {
  prefers_home_ = at_home;
  Q_EMIT changed();
}

void OnlineForm::open() {
  server_ = QString::fromStdString(host().setting("server"));
  prefers_home_ = host().setting("invite_to") != "server";
  Q_EMIT edited();
}

bool OnlineForm::start() {
  const auto asked = game_request();
  if (!asked) return false;
  if (rival_ == Rival::Friend) host().keep("invite_to", prefers_home_ ? "home" : "server");
  if (const auto& server = asked->server) host().keep("server", server->url());
  online_game_->enter(*asked);
  return true;
}

Result<std::optional<TimeControl>> OnlineForm::time_control() const {
  if (clock_.trimmed().isEmpty()) return std::nullopt;
  return parse_time_control(clock_.toStdString());
}

Result<std::optional<client::Server>> OnlineForm::chosen_server() const {
  if (is_at_home()) {
    return online_game_->home_server().check_installed().map(
        [] { return std::optional<client::Server>(); });
  }
  if (server_.trimmed().isEmpty()) return failure(message("Type the server's address."));
  return client::parse_server(server_.toStdString());
}

online::Opponent OnlineForm::chosen_opponent() const {
  if (form().is_against_computer()) return form().computer();
  if (rival_ == Rival::Anyone) return online::Anyone{};
  return online::Friend{};
}

Result<client::Create> OnlineForm::game_request() const {
  const auto plan = form().plan_for(players_->name());
  if (!plan) return failure(plan.error());
  const auto control = time_control();
  if (!control) return failure(control.error());
  const auto server = chosen_server();
  if (!server) return failure(server.error());
  return client::Create{{plan->rules, plan->player.name, plan->players_mark, plan->first,
                         plan->games, *control, chosen_opponent()},
                        *server};
}

}  // namespace noughts::desktop
