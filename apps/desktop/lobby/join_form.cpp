#include "desktop/lobby/join_form.hpp"

namespace noughts::desktop {

JoinForm::JoinForm(Host& host, Players& players, OnlineGame& game)
    : host_(&host), players_(&players), game_(&game) {
  connect(this, &JoinForm::edited, this, [this] { set_problem({}); });
}

void JoinForm::open() {
  address_.clear();
  server_ = QString::fromStdString(host_->setting("server"));
  Q_EMIT edited();
}

bool JoinForm::join() {
  const auto address = submit();
  if (address) game_->enter(client::Join{*address, players_->name()});
  return address.has_value();
}

bool JoinForm::watch() {
  const auto address = submit();
  if (address) game_->enter(client::Watch{*address});
  return address.has_value();
}

Result<client::GameAddress> JoinForm::parse() const {
  if (!needs_server()) return client::parse_game_address(address_.toStdString());
  if (server_.trimmed().isEmpty()) return failure(message("Type the server's address."));
  return client::parse_server(server_.toStdString()).and_then([&](const client::Server& server) {
    return client::parse_game_address(address_.toStdString(), server);
  });
}

std::optional<client::GameAddress> JoinForm::submit() {
  const auto address = parse();
  set_problem(host_->problem_of(address));
  if (!address) return std::nullopt;
  if (const auto* code = std::get_if<client::Code>(&*address))
    host_->keep("server", code->server.url());
  return *address;
}

void JoinForm::set_problem(const QString& problem) {
  problem_ = problem;
  Q_EMIT judged();
}

}  // namespace noughts::desktop
