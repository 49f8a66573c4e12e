#include <sstream>

#include <fmt/core.h>

#include "match/protocol.hpp"

namespace noughts::match {
namespace {

constexpr int last_row = ultimate_size.height - 1;

std::string line_of(Cell cell) { return fmt::format("{} {}\n", last_row - cell.row, cell.column); }

class CodinGameContestant : public Contestant {
 public:
  explicit CodinGameContestant(const std::string& command) : child_(command) {}

  tl::expected<Cell, Fault> move(const Position& position, std::span<const Move> moves,
                                 Clock::time_point deadline) override {
    std::string turn = moves.empty() ? "-1 -1\n" : line_of(moves.back().cell);
    turn += fmt::format("{}\n", position.legal_count());
    position.for_each_legal([&](Cell cell) { turn += line_of(cell); });
    child_.send(turn);

    const auto reply = child_.read_line(deadline);
    if (!reply) return tl::unexpected(reply.error());
    short row = 0;
    short column = 0;
    if (!(std::istringstream(*reply) >> row >> column)) return tl::unexpected(Fault::unreadable);
    return Cell{column, last_row - row};
  }

 private:
  Child child_;
};

}  // namespace

Protocol codingame() {
  return {.rules = UltimateRules::count,
          .first_move_time = std::chrono::milliseconds(1000),
          .move_time = std::chrono::milliseconds(100),
          .start = [](const std::string& command,
                      const Protocol& /*protocol*/) -> std::unique_ptr<Contestant> {
            return std::make_unique<CodinGameContestant>(command);
          }};
}

}  // namespace noughts::match
