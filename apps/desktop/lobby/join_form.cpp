#include "desktop/lobby/join_form.hpp"

namespace noughts::desktop {

JoinForm::JoinForm(Host& host, Players& players, OnlineGame& match)
    : host_(&host), players_(&players), match_(&match) {
  connect(this, &JoinForm::edited, this, [this] { set_problem({}); });
}

void JoinForm::open() {
  address_.clear();
  server_ = host_->setting("server");
  Q_EMIT edited();
}

bool JoinForm::join() {
  const auto address = submit();
  if (address) match_->enter(client::Join{*address, players_->current().toStdString()});
  return address.has_value();
}

bool JoinForm::watch() {
  const auto address = submit();
  if (address) match_->enter(client::Watch{*address});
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
  set_problem(address ? QString() : host_->words(address.error()));
  if (!address) return std::nullopt;
  if (const auto* code = std::get_if<client::Code>(&*address))
    host_->keep("server", QString::fromStdString(code->server.url()));
  return *address;
}

void JoinForm::set_problem(const QString& problem) {
  problem_ = problem;
  Q_EMIT judged();
}

}  // namespace noughts::desktop
