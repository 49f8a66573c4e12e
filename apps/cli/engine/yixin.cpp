#include "cli/engine/yixin.hpp"

#include <bit>
#include <cmath>

#include "board/names.hpp"

namespace noughts::cli::yixin {
namespace {

/// As its board is labelled. It gives the row first, counted from the top.
std::string line_text(const std::vector<Cell>& moves, const GomocupBoard& stones) {
  std::string text;
  for (const Cell cell : moves) {
    const auto [row, column] = stones.coordinates_of(cell);
    text += (text.empty() ? "" : " ") + cell_name({column, stones.size().width - 1 - row});
  }
  return text;
}

std::string value_text(const engine::Value& value) {
  if (!value.proof) return fmt::format("{:+.2f}", value.expectation);
  if (value.is_proved(engine::Proof::Result::draw)) return "draw";
  return fmt::format("{} in {}", value.expectation > 0 ? "win" : "loss", value.proof->length);
}

}  // namespace

std::string capacities() {
  return fmt::format("MESSAGE INFO MAX_THREAD_NUM {}\nMESSAGE INFO MAX_HASH_SIZE {}",
                     engine::Limits::most_threads,
                     std::countr_zero(GomocupTerms::largest_table / 1024));
}

std::string progress_report(const engine::Progress& progress, std::chrono::milliseconds time,
                            const GomocupBoard& stones) {
  std::string report;
  for (const auto& [value, moves] : progress.variations) {
    report +=
        fmt::format("MESSAGE depth {}, value {}, nodes {}, time {} ms, line {}\n", progress.depth,
                    value_text(value), progress.nodes, time.count(), line_text(moves, stones));
  }
  const auto& [value, moves] = progress.variations.front();
  return report +
         fmt::format("MESSAGE REALTIME BEST {}\nMESSAGE REALTIME VAL {}\nMESSAGE REALTIME PV {}",
                     stones.name_of(moves.front()), std::lround(1000 * value.expectation),
                     line_text(moves, stones));
}

std::string forbidden_cells(const std::vector<Foul>& fouls, const GomocupBoard& stones) {
  std::string line = "FORBID ";
  for (const Foul& foul : fouls) {
    const auto [x, y] = stones.coordinates_of(foul.cell);
    line += fmt::format("{:02}{:02}", x, y);
  }
  return line + '.';
}

}  // namespace noughts::cli::yixin
