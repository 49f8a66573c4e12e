#include "puzzles/miner.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <vector>

#include "board/symmetry.hpp"
#include "coach/forced_win.hpp"
#include "coach/puzzles.hpp"
#include "games/computer.hpp"

namespace noughts::puzzles {
namespace {

/// A more crowded board of gomoku is tiring to read.
constexpr std::size_t most_gomoku_moves = 44;
constexpr int fewest_choices = 4;
/// So that a player never waits long for a verdict.
constexpr std::uint64_t most_nodes = 1'500'000;

bool has_small_boards(const Position& position) { return position.small_board_at({}).has_value(); }

Record self_play(const Ruleset& rules, Random random) {
  Replay game(rules, Mark::x);
  engine::TranspositionTable table(std::size_t{1} << 20U);
  const PerMark<Bot> players{random.coin() ? Bot::expert : Bot::skilled, Bot::expert};
  for (int ply = 0; game.position().outcome() == Outcome::open; ++ply) {
    const Position& position = game.position();
    const Bot bot = ply >= 1 && ply <= 2 ? Bot::skilled : players[position.turn()];
    if (!game.play(engine::play(position, bot, random, {}, table)))
      throw std::logic_error("an illegal move");
  }
  return std::move(game).finish();
}

/// Of the side to move, if the engine soon sees one that is short enough for a puzzle.
std::optional<int> shortest_win(const Position& position, coach::ForcedWin& win,
                                const std::function<bool(int)>& wanted) {
  engine::TranspositionTable table(std::size_t{1} << 20U);
  const engine::Value value = engine::analyse(position, {.nodes = 30'000}, table).moves[0].value;
  if (!value.proof || value.proof->result != engine::Proof::Result::win) return std::nullopt;
  const int moves = (value.proof->length + 1) / 2;
  if (moves < coach::shortest_puzzle || moves > coach::longest_puzzle || !wanted(moves))
    return std::nullopt;
  return win.exists(position, moves - 1) ? std::nullopt : std::optional(moves);
}

/// There is something to find: the likeliest moves do not all win, and none is forced.
bool is_fair(const Position& position, int moves, coach::ForcedWin& win) {
  if (position.legal_count() < fewest_choices) return false;
  bool must_block = false;
  position.for_each_legal([&](Cell cell) {
    must_block = must_block || position.visit([&](const auto& board) {
      return !has_small_boards(position) && serves(Aim::block, board, cell);
    });
  });
  if (must_block) return false;
  const std::vector<Cell> cells = coach::likeliest_first(position);
  const auto winners =
      std::ranges::count_if(std::span(cells).first(fewest_choices),
                            [&](Cell cell) { return win.begins_with(position, cell, moves); });
  // An open three has two good ends.
  return winners == 1 ||
         (winners == 2 && moves == coach::shortest_puzzle && !has_small_boards(position));
}

bool solver_agrees(const Position& position) {
  engine::TranspositionTable table;
  return engine::solve(position, {.nodes = 200'000}, table).outcome == win_for(position.turn());
}

}  // namespace

std::optional<Find> mine(const Ruleset& rules, std::uint64_t seed,
                         const std::function<bool(int)>& wanted) {
  constexpr std::size_t last_moves_seen = 16;
  Record game = self_play(rules, Random(seed));
  const std::size_t length = game.moves.size();
  const std::size_t end =
      has_small_boards(Position(rules)) ? length : std::min(length, most_gomoku_moves + 1);
  for (std::size_t ply = length - std::min(length, last_moves_seen); ply < end; ++ply) {
    const Position position = game.position_after(ply);
    coach::ForcedWin win({.nodes = most_nodes});
    const auto moves = shortest_win(position, win, wanted);
    if (moves && is_fair(position, *moves, win) && !win.has_met_limits() &&
        solver_agrees(position)) {
      game.moves.resize(ply);
      return Find{std::move(game), *moves};
    }
  }
  return std::nullopt;
}

std::string symmetry_class(const Position& position) {
  const Size size = position.size();
  std::vector<std::string> images;
  for (int symmetry = 0; symmetry < symmetry_count(size); ++symmetry) {
    std::string& image = images.emplace_back();
    for (int index = 0; index < size.area(); ++index) {
      const Cell cell = image_of(size.cell_at(index), size, symmetry);
      if (const auto mark = position.at(cell)) {
        image += mark == position.turn() ? 'm' : 'r';
      } else {
        image += position.check(cell) ? ' ' : '.';
      }
    }
  }
  return std::ranges::min(images);
}

}  // namespace noughts::puzzles
