#include "games/k_in_a_row/engine/network.hpp"

#include "engine/raw_weights.hpp"

namespace noughts::embedded {
std::string_view k_in_a_row_weights();  // The build makes this from weights.bin.
}

namespace noughts::engine::lines {
namespace {

constexpr std::size_t rivals(std::size_t trait) { return (trait + traits_per_side) % row_width; }

Head with_sides_swapped(const Head& head) {
  Head swapped = head;
  for (std::size_t trait = 0; trait < row_width; ++trait) {
    swapped.tastes.biases.values[trait] = head.tastes.biases.values[rivals(trait)];
    for (std::size_t unit = 0; unit < row_width; ++unit) {
      swapped.hidden.weights[Layer::index(trait, unit)] =
          head.hidden.weights[Layer::index(rivals(trait), unit)];
      swapped.tastes.weights[Layer::index(unit, trait)] =
          head.tastes.weights[Layer::index(unit, rivals(trait))];
    }
  }
  return swapped;
}

}  // namespace

Network::Network(const Weights& weights)
    : rows(five::pattern_count), heads{weights.head, with_sides_swapped(weights.head)} {
  for (five::Code pattern = 0; pattern < five::pattern_count; ++pattern) {
    const Row& x = weights.lines[line_kind(five::views_of(pattern, Mark::x))];
    const Row& o = weights.lines[line_kind(five::views_of(pattern, Mark::o))];
    for (std::size_t trait = 0; trait < row_width; ++trait) {
      rows[pattern].values[trait] =
          static_cast<std::int16_t>(x.values[trait] + o.values[rivals(trait)]);
    }
  }
}

const Network& trained_network() {
  static const Network network(*from_raw_bytes<Weights>(embedded::k_in_a_row_weights()));
  return network;
}

}  // namespace noughts::engine::lines
