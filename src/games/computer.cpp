#include "games/computer.hpp"

#include <algorithm>
#include <stdexcept>

#include "bots/choose_move.hpp"
#include "games/analysis.hpp"
#include "games/ladder.hpp"
#include "games/prelude.hpp"

namespace noughts::engine {
namespace {

constexpr std::size_t small_table = std::size_t{1} << 18U;

bool can_win_at_once(const Position& position) {
  bool can_win = false;
  for_each_drawn(position,
                 [&](const Position& sent) { can_win = can_win || can_win_at_once(sent); });
  position.for_each_legal([&](Cell cell) {
    can_win = can_win || position.after(cell).outcome() == win_for(position.turn());
  });
  return can_win;
}

void drop_gambles(std::vector<RankedMove>& moves, const Position& position) {
  const auto is_gamble = [&](const RankedMove& move) {
    const Position next = position.after(move.cell);
    return next.outcome() == win_for(next.turn()) || can_win_at_once(next);
  };
  if (!std::ranges::all_of(moves, is_gamble)) std::erase_if(moves, is_gamble);
}

Cell play_fallibly(const Position& position, const Levels& levels, const Fallibility& level,
                   Random& random, Limits limits) {
  limits.depth = std::min(level.depth, limits.depth.value_or(level.depth));
  if (!limits.nodes) limits.nodes = levels.most_nodes;
  TranspositionTable table(small_table);
  std::vector<RankedMove> moves = analyse(position, limits, table, levels.moves_weighed).moves;
  if (moves.front().value.is_proved(Proof::Result::win)) return moves.front().cell;
  if (levels.avoids_gambles) drop_gambles(moves, position);

  const auto tempting = choose_move(position, Bot::hard, random);
  Cell chosen = moves.front().cell;
  double most_appeal = -2;
  for (const auto& [cell, value] : moves) {
    if (value.is_proved(Proof::Result::loss)) break;
    // Two dice, so that small errors are common and large ones rare.
    const int dice = random.below(1001);
    const double error = level.vagueness * (dice - random.below(1001)) / 1000;
    const double appeal = value.expectation + error + (cell == tempting ? level.temptation : 0);
    if (appeal > most_appeal) {
      most_appeal = appeal;
      chosen = cell;
    }
  }
  return chosen;
}

Cell play_best(const Position& position, Random& random, Limits limits, TranspositionTable& table) {
  if (!limits.time && !limits.nodes && !limits.depth) limits.time = masters_time;
  return with_game(position, [&]<class Type>(Type, const auto& board) {
    return Type::best_move(board, limits, table, random);
  });
}

Cell play_at_once(const Position& position, Bot bot, Random& random) {
  if (const auto cell = choose_move(position, bot, random)) return *cell;
  throw std::logic_error("a computer was asked to move where it cannot");
}

/// Where the rules bar some empty cells, it counts those too.
std::size_t stones_in(const Position& position) {
  return static_cast<std::size_t>(position.size().area() - position.legal_count());
}

Cell play_rung(const Position& position, const Levels& levels, const Rung& rung, Random& random,
               Limits limits) {
  const int mood = random.below(100);
  // With no stone of its own to build on, `hard` plays anywhere, as only a beginner would.
  const bool must_think = rung.nodes > 0 && stones_in(position) < 2;
  if (mood < rung.aimless + rung.hasty && !must_think)
    return play_at_once(position, mood < rung.aimless ? Bot::easy : Bot::hard, random);
  // Not always as many, or a win against it could be repeated move for move.
  const std::uint64_t nodes = rung.nodes * static_cast<std::uint64_t>(75 + random.below(26)) / 100;
  limits.nodes = std::min(nodes, limits.nodes.value_or(nodes));
  if (rung.sight) return play_fallibly(position, levels, *rung.sight, random, std::move(limits));
  constexpr std::uint64_t bytes_per_node = 8;
  TranspositionTable table(static_cast<std::size_t>(
      std::min<std::uint64_t>(bytes_per_node * rung.nodes, TranspositionTable::usual_size / 4)));
  return play_best(position, random, std::move(limits), table);
}

/// Of a few cells drawn at random, the one after which a glance sees the least lead.
Cell evenest_cell(const Position& position, Random& random) {
  constexpr int tries = 24;
  TranspositionTable table(std::size_t{1} << 16U);
  std::pair<double, Cell> best{2, {}};
  for (int count = 0; count < tries; ++count) {
    const Cell cell = play(position, Bot::easy, random, {}, table);
    Position next = position;
    next.play(cell);
    const Value value = analyse(next, {.nodes = 500}, table).moves.front().value;
    best = std::min(best, {std::abs(value.expectation), cell});
  }
  return best.second;
}

}  // namespace

Cell play(const Position& position, Bot bot, Random& random, Limits limits,
          TranspositionTable& table) {
  if (bot == Bot::master) return play_best(position, random, std::move(limits), table);
  if (!needs_engine(bot)) return play_at_once(position, bot, random);
  limits.threads = 1;
  const Levels& levels = levels_of(position.rules());
  if (is_on_the_ladder(bot)) {
    static_assert(std::tuple_size_v<Ladder> == top_level);
    const Rung& rung = levels.ladder[static_cast<std::size_t>(level_of(bot) - 1)];
    return play_rung(position, levels, rung, random, std::move(limits));
  }
  const auto& [usual, hasty, moves_per_haste] =
      bot == Bot::skilled ? levels.skilled : levels.expert;
  const bool is_hasty = moves_per_haste > 0 && random.below(moves_per_haste) == 0;
  return play_fallibly(position, levels, is_hasty ? hasty : usual, random, std::move(limits));
}

Cell opening_stone(const Position& position, Random& random) {
  const std::size_t placed = stones_in(position);
  std::vector<Cell> cells;
  for (const EvenOpening& opening : even_openings(position.rules())) {
    bool has_begun_so = placed < opening.size();
    for (std::size_t ply = 0; has_begun_so && ply < placed; ++ply)
      has_begun_so = position.at(opening[ply]) == both_marks[ply % 2];
    if (has_begun_so) cells.push_back(opening[placed]);
  }
  if (cells.empty()) return evenest_cell(position, random);
  return cells[static_cast<std::size_t>(random.below(static_cast<int>(cells.size())))];
}

SwapChoice better_side(const Position& position, Limits limits, TranspositionTable& table) {
  if (!limits.time && !limits.nodes && !limits.depth) limits.time = masters_time;
  return side_by(analyse(position, limits, table).moves.front().value);
}

}  // namespace noughts::engine
