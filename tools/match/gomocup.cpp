#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "match/protocol.hpp"

namespace noughts::match {
namespace {

/// What the tournament itself allows.
constexpr long most_memory = 350'000'000;

class GomocupContestant : public Contestant {
 public:
  GomocupContestant(const std::string& command, const Protocol& protocol)
      : child_(command),
        rules_(std::get<LineRules>(protocol.rules)),
        move_time_(protocol.move_time) {}

  tl::expected<Cell, Fault> move(const Position& /*position*/, std::span<const Move> moves,
                                 Clock::time_point deadline) override {
    if (std::exchange(has_started_, true)) {
      child_.send(fmt::format("TURN {}\r\n", coordinates(moves.back().cell)));
    } else if (const auto started = start(moves, deadline); !started) {
      return tl::unexpected(started.error());
    }
    const auto reply = read_answer(deadline);
    if (!reply) return tl::unexpected(reply.error());
    short x = 0;
    short y = 0;
    char comma = 0;
    if (!(std::istringstream(*reply) >> x >> comma >> y) || comma != ',')
      return tl::unexpected(Fault::unreadable);
    return Cell{x, rules_.size.height - 1 - y};
  }

 private:
  std::string coordinates(Cell cell) const {
    return fmt::format("{},{}", cell.column, rules_.size.height - 1 - cell.row);
  }

  /// The next line that is not mere chat.
  tl::expected<std::string, Fault> read_answer(Clock::time_point deadline) {
    for (;;) {
      auto line = child_.read_line(deadline);
      if (!line || !(line->empty() || line->starts_with("MESSAGE") || line->starts_with("DEBUG")))
        return line;
      if (Clock::now() > deadline) return tl::unexpected(Fault::late);
    }
  }

  /// Ends by asking for a move.
  tl::expected<void, Fault> start(std::span<const Move> moves, Clock::time_point deadline) {
    const auto [width, height] = rules_.size;
    child_.send(width == height ? fmt::format("START {}\r\n", width)
                                : fmt::format("RECTSTART {},{}\r\n", width, height));
    // Some greet the manager first, in words of their own.
    for (bool is_ready = false; !is_ready;) {
      const auto reply = read_answer(deadline);
      if (!reply) return tl::unexpected(reply.error());
      if (reply->starts_with("ERROR")) return tl::unexpected(Fault::unreadable);
      if (Clock::now() > deadline) return tl::unexpected(Fault::late);
      is_ready = reply->starts_with("OK");
    }

    std::string text = fmt::format(
        "INFO timeout_turn {}\r\nINFO timeout_match 0\r\nINFO time_left 2147483647\r\n"
        "INFO max_memory {}\r\nINFO thread_num 1\r\nINFO rule {}\r\n",
        move_time_.count(), most_memory, rules_.exact ? 1 : 0);
    text += moves.empty() ? "BEGIN\r\n" : "BOARD\r\n";
    for (std::size_t index = 0; index < moves.size(); ++index) {
      text += fmt::format("{},{}\r\n", coordinates(moves[index].cell),
                          1 + ((moves.size() - index) % 2));
    }
    child_.send(moves.empty() ? text : text + "DONE\r\n");
    return {};
  }

  Child child_;
  LineRules rules_;
  std::chrono::milliseconds move_time_;
  bool has_started_ = false;
};

}  // namespace

Protocol gomocup() {
  return {.rules = gomoku,
          .first_move_time = std::chrono::milliseconds(2000),
          .move_time = std::chrono::milliseconds(100),
          .start = [](const std::string& command,
                      const Protocol& protocol) -> std::unique_ptr<Contestant> {
            return std::make_unique<GomocupContestant>(command, protocol);
          }};
}

}  // namespace noughts::match
