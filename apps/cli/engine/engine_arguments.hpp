#pragma once

#include "cli/arguments/common_options.hpp"
#include "records/player.hpp"

namespace noughts::cli {

struct EngineArguments {
  enum class Protocol : std::uint8_t { codingame, gomocup };

  Protocol protocol = Protocol::codingame;
  Bot player = Bot::master;
  std::optional<std::uint64_t> seed{};
  engine::Limits limits{};

  static Result<Protocol> parse_protocol(std::string_view text) {
    if (to_lower(trim(text)) == "codingame") return Protocol::codingame;
    if (to_lower(trim(text)) == "gomocup") return Protocol::gomocup;
    return failure("There is no protocol '{0}'. They are gomocup and codingame.", excerpt(text));
  }

  void declare(Command command) {
    command.footer(
        "Examples:\n  noughts engine --protocol gomocup\n  noughts engine --protocol codingame");
    command
        .value("--protocol", "gomocup|codingame", "What the manager speaks", protocol,
               parse_protocol)
        .required();
    command.value("--player", "NAME", "Which computer player (default: master)", player, parse_bot);
    add_seed(command, seed);
    add_limits(command, limits, "default: within the protocol's clock");
  }
};

Result<> run(Context& context, const EngineArguments& arguments);

}  // namespace noughts::cli
