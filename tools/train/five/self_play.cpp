#include "train/five/self_play.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <ranges>

#include "games/k_in_a_row/engine/root.hpp"

namespace noughts::train::five {

using namespace engine;
using namespace lines;

namespace {

constexpr int openings_to_choose_from = 8;
/// A long draw teaches little for its time, so games are cut off somewhere between these.
constexpr int earliest_cut = 60;
constexpr int latest_cut = 200;
/// Exactly five differs little from freestyle, and needs fewer games of its own.
constexpr std::array variant_lots{Variant::freestyle, Variant::freestyle, Variant::freestyle,
                                  Variant::exact,     Variant::renju,     Variant::renju};
/// How much of a position's target comes from the rest of the game.
constexpr float hindsight = 0.7F;
/// A search meets mostly positions that no good player would reach, so some are learnt too.
constexpr int moves_per_side_line = 3;

void play(Layout& layout, Cell cell) {
  layout.stones.push_back({cell, layout.mover});
  layout.mover = other(layout.mover);
}

/// A layout, ready to be searched.
class Study {
 public:
  Study(const Layout& layout, const Network& network, std::uint64_t nodes)
      : layout_(layout), budget_({.nodes = nodes}), state_(layout.rules, &network, layout.fouls) {
    state_.arrange(layout, Scope::near_stones, counter_);
    moves_ = first_impressions(state_, layout.mover, &counter_);
  }

  /// The search never asks the network about these.
  bool is_decided() {
    if (moves_.empty() || decided_in(state_.board, layout_.mover) > 0) return true;
    return !is_forced() && Tactics(state_.board, counter_).win_by_fours(layout_.mover) > 0;
  }
  bool is_forced() const { return state_.board.has(other(layout_.mover), Threat::win); }

  Score estimate() { return state_.evaluator.evaluate(layout_.mover); }
  Cell first_choice() const { return state_.board.cell_of(moves_.front().place); }
  /// Mostly one of the first few.
  Cell plausible_choice(Random& random) const {
    const auto rank = static_cast<std::size_t>(random.below(1 + random.below(10)));
    return state_.board.cell_of(moves_[std::min(rank, moves_.size() - 1)].place);
  }

  Example search(TranspositionTable& table) {
    table.grow_older();
    Root root(state_, layout_.mover, moves_, 1, table, counter_);
    root.deepen(budget_);
    Example example{
        .expectation = static_cast<float>(expectation_of(root.best().score)),
        .best = static_cast<std::uint8_t>(number_of(state_.board.cell_of(root.best().move.place))),
        .best_matters = !seems_lost(root.best().score),
        .mover = layout_.mover,
        .variant = variant_of(layout_.rules, layout_.fouls)};
    for (const auto& [cell, mark] : layout_.stones) example.stones[mark].set(number_of(cell));
    return example;
  }

 private:
  Layout layout_;
  Budget budget_;
  NodeCounter counter_{budget_};
  SearchState state_;
  std::vector<Candidate> moves_;
};

/// Random stones near one another, anywhere on the board. Too few to make a line.
Layout random_opening(Variant variant, Random& random) {
  const Size size = gomoku.size;
  const Cell centre{random.below(size.width), random.below(size.height)};
  const int radius = 2 + random.below(4);
  const auto offset = [&] { return random.below((2 * radius) + 1) - radius; };
  Layout layout{.rules = {size, gomoku.length, variant == Variant::exact},
                .stones = {},
                .fouls = variant == Variant::renju ? Fouls::renju : Fouls::none};
  for (const int count = 2 + random.below(7); std::ssize(layout.stones) < count;) {
    const Cell cell = centre + Direction{offset(), offset()};
    const bool is_free =
        std::ranges::find(layout.stones, cell, &Stone::cell) == layout.stones.end();
    if (size.contains(cell) && is_free) play(layout, cell);
  }
  return layout;
}

/// The most even of a few, since most are a plain win for one side.
Layout fair_opening(Variant variant, const Network& network, Random& random) {
  Layout fairest;
  Score least_lead = beyond_scores;
  for (int tries = 0; tries < openings_to_choose_from; ++tries) {
    const Layout layout = random_opening(variant, random);
    Study study(layout, network, Budget::instalment);
    if (std::abs(study.estimate()) >= least_lead) continue;
    least_lead = std::abs(study.estimate());
    fairest = layout;
  }
  return fairest;
}

std::optional<Example> side_line(Layout layout, const Network& network, TranspositionTable& table,
                                 std::uint64_t nodes, Random& random) {
  for (int moves = random.below(3);; --moves) {
    Study study(layout, network, nodes);
    if (study.is_decided()) return std::nullopt;
    if (moves <= 0 && !study.is_forced()) return study.search(table);
    play(layout, study.is_forced() ? study.first_choice() : study.plausible_choice(random));
  }
}

}  // namespace

std::vector<Example> play_game(const Networks& networks, TranspositionTable& table,
                               std::uint64_t nodes, Random& random) {
  std::vector<Example> examples;
  std::vector<Example> main_line;
  const Variant variant = variant_lots[static_cast<std::size_t>(random.below(variant_lots.size()))];
  const Network& network = networks.of(variant);
  const int cut = earliest_cut + random.below(latest_cut - earliest_cut);
  for (Layout layout = fair_opening(variant, network, random); std::ssize(layout.stones) < cut;) {
    Study study(layout, network, nodes);
    if (study.is_decided()) break;
    if (study.is_forced()) {
      play(layout, study.first_choice());
      continue;
    }
    main_line.push_back(study.search(table));
    if (random.below(moves_per_side_line) == 0) {
      Layout branch = layout;
      play(branch, study.plausible_choice(random));
      if (const auto example = side_line(branch, network, table, nodes, random))
        examples.push_back(*example);
    }
    play(layout, cell_numbered(main_line.back().best));
  }

  std::optional<float> later;  // for X
  for (Example example : main_line | std::views::reverse) {
    const float sign = example.mover == Mark::x ? 1 : -1;
    if (later && std::abs(example.expectation) < 1) {
      example.expectation = std::lerp(example.expectation, sign * *later, hindsight);
    }
    later = sign * example.expectation;
    examples.push_back(example);
  }
  return examples;
}

}  // namespace noughts::train::five
