#include "games/k_in_a_row/engine/network.hpp"

#include <unordered_map>

#include "engine/raw_weights.hpp"

namespace noughts::embedded {
std::string_view k_in_a_row_weights();  // The build makes this from weights.bin.
}

namespace noughts::engine::lines {
namespace {

std::uint16_t kind_of(five::Views views) {
  const int greater = std::max(views.behind, views.ahead);
  return static_cast<std::uint16_t>((greater * (greater - 1) / 2) +
                                    std::min(views.behind, views.ahead) - 1);
}

PatternSorts sort_patterns() {
  PatternSorts sorts;
  std::unordered_map<std::size_t, std::uint16_t> numbers;
  for (five::Code pattern = 0; pattern < five::pattern_count; ++pattern) {
    const PerMark<std::uint16_t> kinds{kind_of(five::views_of(pattern, Mark::x)),
                                       kind_of(five::views_of(pattern, Mark::o))};
    const auto [number, is_new] = numbers.try_emplace(
        (kinds.x * pattern_kinds) + kinds.o, static_cast<std::uint16_t>(sorts.kinds.size()));
    if (is_new) sorts.kinds.push_back(kinds);
    sorts.of_pattern.push_back(number->second);
  }
  return sorts;
}

template <class AnyRow>
AnyRow of_both_sides(const AnyRow& x, const AnyRow& o) {
  AnyRow sum;
  for (std::size_t trait = 0; trait < sum.values.size(); ++trait)
    sum.values[trait] = static_cast<std::int16_t>(x.values[trait] + o.values[rivals(trait)]);
  return sum;
}

Head with_sides_swapped(const Head& head) {
  using Hidden = decltype(Head::hidden);
  using Tastes = decltype(Head::tastes);
  Head swapped = head;
  for (std::size_t trait = 0; trait < double_width; ++trait) {
    swapped.tastes.biases.values[trait] = head.tastes.biases.values[rivals(trait)];
    for (std::size_t unit = 0; unit < row_width; ++unit) {
      swapped.hidden.weights[Hidden::index(trait, unit)] =
          head.hidden.weights[Hidden::index(rivals(trait), unit)];
      swapped.tastes.weights[Tastes::index(unit, trait)] =
          head.tastes.weights[Tastes::index(unit, rivals(trait))];
    }
  }
  return swapped;
}

template <Variant Which>
const Network& compiled_in() {
  static const Network network(*from_raw_bytes<Weights>(embedded::k_in_a_row_weights()), Which);
  return network;
}

}  // namespace

const PatternSorts& pattern_sorts() {
  static const PatternSorts sorts = sort_patterns();
  return sorts;
}

Network::Network(const Weights& weights, Variant variant) : sorts(pattern_sorts().of_pattern) {
  const Role& x = weights.roles[role_of(variant, Mark::x)];
  const Role& o = weights.roles[role_of(variant, Mark::o)];
  rows.reserve(pattern_sorts().kinds.size());
  for (const auto& kinds : pattern_sorts().kinds)
    rows.push_back(of_both_sides(x.patterns[kinds.x], o.patterns[kinds.o]));
  empty_line = of_both_sides(x.empty_line, o.empty_line);
  heads = {x.head, with_sides_swapped(o.head)};
}

const Network& trained_network(Variant variant) {
  if (variant == Variant::renju) return compiled_in<Variant::renju>();
  return variant == Variant::exact ? compiled_in<Variant::exact>()
                                   : compiled_in<Variant::freestyle>();
}

}  // namespace noughts::engine::lines
