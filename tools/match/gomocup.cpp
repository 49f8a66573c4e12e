#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "match/protocol.hpp"

namespace noughts::match {
namespace {

/// What the tournament itself allows.
constexpr long most_memory = 350'000'000;

int rule_number(const Ruleset& rules) {
  const auto* lines = std::get_if<LineRules>(&rules);
  if (lines == nullptr) return 4;
  return lines->exact ? 1 : 0;
}

class GomocupContestant : public Contestant {
 public:
  GomocupContestant(const std::string& command, const Protocol& protocol)
      : child_(command),
        size_(size_of(protocol.rules)),
        rule_(rule_number(protocol.rules)),
        move_time_(protocol.move_time),
        threads_(protocol.threads) {}

  tl::expected<Cell, Fault> move(const Position& /*position*/, std::span<const Move> moves,
                                 Clock::time_point deadline) override {
    const bool knows_the_board = std::exchange(knows_the_board_, true);
    const auto cells =
        ask(knows_the_board ? fmt::format("TURN {}\r\n", coordinates(moves.back().cell))
                            : whole_board(moves),
            deadline);
    if (!cells) return tl::unexpected(cells.error());
    if (cells->empty()) return tl::unexpected(Fault::unreadable);
    return cells->front();
  }

  tl::expected<std::vector<Cell>, Fault> open(std::span<const Move> stones,
                                              Clock::time_point deadline) override {
    std::string text = "SWAP2BOARD\r\n";
    for (const Move& stone : stones) text += coordinates(stone.cell) + "\r\n";
    return ask(text + "DONE\r\n", deadline);
  }

 private:
  std::string coordinates(Cell cell) const {
    return fmt::format("{},{}", cell.column, size_.height - 1 - cell.row);
  }

  std::string whole_board(std::span<const Move> moves) const {
    if (moves.empty()) return "BEGIN\r\n";
    std::string text = "BOARD\r\n";
    for (std::size_t index = 0; index < moves.size(); ++index) {
      text += fmt::format("{},{}\r\n", coordinates(moves[index].cell),
                          1 + ((moves.size() - index) % 2));
    }
    return text + "DONE\r\n";
  }

  /// The cells in the answer to `question`, which are none for SWAP.
  tl::expected<std::vector<Cell>, Fault> ask(const std::string& question,
                                             Clock::time_point deadline) {
    if (!std::exchange(has_started_, true)) {
      if (const auto started = start(deadline); !started) return tl::unexpected(started.error());
    }
    child_.send(question);
    const auto reply = read_answer(deadline);
    if (!reply) return tl::unexpected(reply.error());
    std::vector<Cell> cells;
    std::istringstream words(*reply);
    short x = 0;
    short y = 0;
    for (char comma = 0; words >> x >> comma >> y && comma == ',';)
      cells.push_back({x, size_.height - 1 - y});
    if (cells.empty() && !reply->starts_with("SWAP")) return tl::unexpected(Fault::unreadable);
    return cells;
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

  tl::expected<void, Fault> start(Clock::time_point deadline) {
    const auto [width, height] = size_;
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

    child_.send(
        fmt::format("INFO timeout_turn {}\r\nINFO timeout_match 0\r\nINFO time_left 2147483647\r\n"
                    "INFO max_memory {}\r\nINFO thread_num {}\r\nINFO rule {}\r\n",
                    move_time_.count(), most_memory, threads_, rule_));
    return {};
  }

  Child child_;
  Size size_;
  int rule_;
  std::chrono::milliseconds move_time_;
  int threads_;
  bool has_started_ = false;
  bool knows_the_board_ = false;
};

}  // namespace

Protocol gomocup() {
  return {.rules = gomoku,
          .first_move_time = std::chrono::milliseconds(2000),
          .move_time = std::chrono::milliseconds(100),
          .start = [](const std::string& command,
                      const Protocol& protocol) -> std::unique_ptr<Contestant> {
            return std::make_unique<GomocupContestant>(command, protocol);
          },
          .rest = std::chrono::milliseconds(10)};
}

}  // namespace noughts::match
