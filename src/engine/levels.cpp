#include "engine/levels.hpp"

#include <algorithm>
#include <stdexcept>

#include "bots/choose_move.hpp"
#include "engine/engine.hpp"
#include "engine/lines/thinker.hpp"

namespace noughts::engine {
namespace {

/// How a level falls short, in the ways that people do.
struct Fallibility {
  int depth;          ///< It sees no further.
  double vagueness;   ///< It misjudges each move's expectation by up to this.
  double temptation;  ///< It overrates by this the move that looks best on the spot.
};

/// Now and then a level moves too quickly.
struct Level {
  Fallibility usual;
  Fallibility hasty{};
  int moves_per_haste = 0;  ///< 0 for never.
};

struct Levels {
  Level skilled;
  Level expert;
  std::size_t moves_weighed;
};

constexpr Levels ultimate_levels{
    .skilled = {.usual = {.depth = 2, .vagueness = 0.3, .temptation = 0.18}},
    .expert = {.usual = {.depth = 6, .vagueness = 0.06, .temptation = 0.03},
               .hasty = {.depth = 3, .vagueness = 0.2, .temptation = 0.15},
               .moves_per_haste = 8},
    .moves_weighed = all_moves};

/// Any search sees every double threat, so in haste these go by first impressions alone.
constexpr Levels line_levels{
    .skilled = {.usual = {.depth = 1, .vagueness = 0.5, .temptation = 0.25},
                .hasty = {.depth = 0, .vagueness = 0.6, .temptation = 0.4},
                .moves_per_haste = 2},
    .expert = {.usual = {.depth = 4, .vagueness = 0.1, .temptation = 0.03},
               .hasty = {.depth = 0, .vagueness = 0.2, .temptation = 0.1},
               .moves_per_haste = 6},
    .moves_weighed = 9};

constexpr std::size_t small_table = std::size_t{1} << 18U;

bool can_win_at_once(const Position& position) {
  bool can_win = false;
  if (position.awaits_chance()) {
    for (const Square board : all_squares) {
      if (!position.may_send_to(board)) continue;
      Position sent = position;
      sent.send_to(board);
      can_win = can_win || can_win_at_once(sent);
    }
  }
  position.for_each_legal([&](Cell cell) {
    Position next = position;
    next.play(cell);
    can_win = can_win || next.outcome() == win_for(position.turn());
  });
  return can_win;
}

/// A search proves nothing against a move that loses only if chance goes against it.
void drop_gambles(std::vector<RankedMove>& moves, const Position& position) {
  const auto is_gamble = [&](const RankedMove& move) {
    Position next = position;
    next.play(move.cell);
    return next.outcome() == win_for(next.turn()) || can_win_at_once(next);
  };
  if (!std::ranges::all_of(moves, is_gamble)) std::erase_if(moves, is_gamble);
}

Cell play_fallibly(const Position& position, Bot bot, Random& random, Limits limits) {
  const Levels& levels = position.ultimate() != nullptr ? ultimate_levels : line_levels;
  const auto& [usual, hasty, moves_per_haste] =
      bot == Bot::skilled ? levels.skilled : levels.expert;
  const Fallibility& level =
      moves_per_haste > 0 && random.below(moves_per_haste) == 0 ? hasty : usual;
  limits.depth = std::min(level.depth, limits.depth.value_or(level.depth));
  limits.threads = 1;
  TranspositionTable table(small_table);
  std::vector<RankedMove> moves = analyse(position, limits, table, levels.moves_weighed).moves;
  if (moves.front().value.is_proved(Proof::Result::win)) return moves.front().cell;
  if (position.ultimate() != nullptr) drop_gambles(moves, position);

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
  if (position.ultimate() == nullptr) return lines::choose(position, limits, table, random);
  if (position.legal_count() == 1) limits.depth = 1;
  return analyse(position, limits, table).moves.front().cell;
}

}  // namespace

Cell play(const Position& position, Bot bot, Random& random, Limits limits,
          TranspositionTable& table) {
  if (bot == Bot::master) return play_best(position, random, std::move(limits), table);
  if (needs_engine(bot)) return play_fallibly(position, bot, random, std::move(limits));
  if (const auto cell = choose_move(position, bot, random)) return *cell;
  throw std::logic_error("a computer was asked to move where it cannot");
}

}  // namespace noughts::engine
