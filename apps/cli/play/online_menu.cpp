#include "cli/play/online_menu.hpp"

#include "cli/club/club.hpp"
#include "cli/console/prompts.hpp"
#include "cli/play/own_games.hpp"
#include "cli/play/plan_menu.hpp"
#include "platform/abilities.hpp"

namespace noughts::cli {
namespace {

using OptionalServer = std::optional<client::Server>;

/// A member plays under the account's name. A script is asked all the same, since it counts on the
/// question.
std::string ask_name_at(Console& console, const OptionalServer& server) {
  const bool is_member = server && Club(console.context(), *server).member();
  return is_member && console.has_keyboard() ? "" : ask_own_nickname(console);
}

void forget_a_seat(Console& console, const std::vector<OwnGame>& games) {
  std::vector<MenuItem> actions;
  for (const auto& [words, request] : games) {
    if (const auto* kept = std::get_if<client::Return>(&request)) {
      actions.push_back(
          {words, [&, kept] { succeeded(console, console.store().forget_seat(kept->seat)); }});
    }
  }
  offer(console, message("Forget which game? You lose your seat in it."), actions);
}

}  // namespace

OptionalServer ask_server(Console& console) {
  if (!succeeded(console, check_for(Ability::online_play))) return std::nullopt;
  Context& context = console.context();
  const OptionalServer last = last_server(context.settings);
  const Message what = message("The server's address");
  const Message prompt =
      last ? message("{0} [{1}]:", what, last->url()) : message("{0} (Enter to go back):", what);
  OptionalServer server =
      ask_until_valid(console, prompt, [&](std::string_view answer) -> Result<OptionalServer> {
        if (answer.empty()) return last;
        return client::parse_server(answer);
      });
  if (server) remember_server(context, *server);
  return server;
}

std::optional<client::GameRequest> ask_to_invite(Console& console, const client::HomeServer& home) {
  if (!succeeded(console, home.check_installed())) return std::nullopt;
  online::NewGame game = ask_for_online_game(console, false);
  game.name = ask_own_nickname(console);
  if (const auto delay = home.delay()) console.say(*delay);
  return client::Create{game};
}

std::optional<client::GameRequest> ask_to_join(Console& console) {
  if (!succeeded(console, check_for(Ability::online_play))) return std::nullopt;
  const Message prompt = message("{0} (Enter to go back):", message("The link or the code"));
  for (;;) {
    const std::string typed = console.ask_command(prompt);
    if (typed.empty()) return std::nullopt;
    const auto address = client::parse_game_address(
        typed, client::needs_a_server(typed) ? ask_server(console) : std::nullopt);
    if (!succeeded(console, address)) continue;
    const auto server = std::visit([](const auto& place) { return place.server; }, *address);
    return client::Join{*address, ask_name_at(console, server)};
  }
}

std::optional<client::GameRequest> ask_to_create(Console& console) {
  const OptionalServer server = ask_server(console);
  if (!server) return std::nullopt;
  online::NewGame game = ask_for_online_game(console, true);
  game.name = ask_name_at(console, server);
  return client::Create{game, server};
}

std::optional<client::GameRequest> choose_own_game(Console& console) {
  constexpr std::chrono::seconds patience{4};
  const auto games =
      list_own_games(console.context(), console.has_keyboard() ? Timeout(patience) : Timeout());
  if (!succeeded(console, games)) return std::nullopt;
  if (games->empty()) {
    console.say(no_own_games_line());
    return std::nullopt;
  }
  std::vector<Option> choices;
  choices.reserve(games->size() + 2);
  for (const OwnGame& game : *games) choices.push_back(game.words);
  choices.push_back({message("Back"), {}, "b"});
  if (std::holds_alternative<client::Return>(games->front().request))
    choices.push_back({message("Forget one"), {}, "forget"});
  const std::size_t index = choose(console, message("Go back to which game?"), choices);
  if (index < games->size()) return (*games)[index].request;
  if (index > games->size()) forget_a_seat(console, *games);
  return std::nullopt;
}

}  // namespace noughts::cli
