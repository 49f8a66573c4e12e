#include "cli/play/online_menu.hpp"

#include "cli/console/prompts.hpp"
#include "cli/play/plan_menu.hpp"
#include "online/client/native_host.hpp"

namespace noughts::cli {
namespace {

using OptionalServer = std::optional<client::Server>;

OptionalServer ask_server(Console& console) {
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
  if (server && server != last) {
    if (const auto kept = context.settings.set("server", server->url()); !kept) {
      context.warn(kept.error());
    }
  }
  return server;
}

}  // namespace

OptionalServer last_server(const Settings& settings) {
  const auto server = client::parse_server(settings.get("server").value_or(""));
  return server ? OptionalServer(*server) : std::nullopt;
}

std::optional<client::GameRequest> ask_to_invite(Console& console, const client::HomeServer& home) {
  if (!succeeded(console, home.check_installed())) return std::nullopt;
  return client::Create{ask_for_online_game(console, false)};
}

std::optional<client::GameRequest> ask_to_join(Console& console) {
  const Message prompt = message("{0} (Enter to go back):", message("The link or the code"));
  for (;;) {
    const std::string typed = console.ask_command(prompt);
    if (typed.empty()) return std::nullopt;
    const auto address = client::parse_game_address(
        typed, client::needs_a_server(typed) ? ask_server(console) : std::nullopt);
    if (succeeded(console, address)) return client::Join{*address, ask_own_nickname(console)};
  }
}

std::optional<client::GameRequest> ask_to_create(Console& console) {
  const OptionalServer server = ask_server(console);
  if (!server) return std::nullopt;
  return client::Create{ask_for_online_game(console, true), server};
}

std::optional<client::GameRequest> choose_seat(Console& console) {
  constexpr int most_listed = 20;
  const auto seats = console.store().list_seats(most_listed);
  if (!succeeded(console, seats)) return std::nullopt;
  if (seats->empty()) {
    console.say(message("You have no online game in progress."));
    return std::nullopt;
  }
  std::vector<Option> choices;
  choices.reserve(seats->size() + 2);
  for (const KeptSeat& seat : *seats) choices.push_back({client::seat_label(seat)});
  choices.push_back({message("Back"), {}, "b"});
  const std::size_t back = seats->size();
  choices.push_back({message("Forget one"), {}, "forget"});
  std::size_t index = choose(console, message("Go back to which game?"), choices);
  if (index < back) return client::Return{(*seats)[index]};
  if (index == back) return std::nullopt;

  choices.pop_back();
  index = choose(console, message("Forget which game? You lose your seat in it."), choices, back);
  if (index < back) succeeded(console, console.store().forget_seat((*seats)[index]));
  return std::nullopt;
}

}  // namespace noughts::cli
