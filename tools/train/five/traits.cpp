#include "train/five/traits.hpp"

#include <cmath>

#include "games/k_in_a_row/engine/line_sums.hpp"

namespace noughts::train::five {

using namespace lines;

namespace {

namespace codes = engine::lines::five;

constexpr float per_direction = 1.0F / directions;

auto of_cells(auto& double_row) { return double_row.template head<row_width>(); }
auto of_lines(auto& double_row) { return double_row.template tail<row_width>(); }

RealRow clipped(const RealRow& sums, float top) { return sums.cwiseMax(0.0F).cwiseMin(top); }

}  // namespace

Traits::Traits() : rows_(pattern_sorts().kinds.size()), row_slopes_(rows_.size()) {}

void Traits::begin_batch(const RealRole& x, const RealRole& o) {
  for (std::size_t sort = 0; const auto& kinds : pattern_sorts().kinds) {
    rows_[sort] = x.patterns[kinds.x] + with_sides_swapped(o.patterns[kinds.o]);
    row_slopes_[sort++].setZero();
  }
  empty_line_ = x.empty_line + with_sides_swapped(o.empty_line);
  sums_.fill(RealRow::Zero());
  find_cells({});
  of_cells(empty_pool_) = add_up_cells();
  of_lines(empty_pool_) = line_count * per_direction * clipped(empty_line_, largest_line_trait);
  for (std::size_t line = 0; line < line_count; ++line)
    first_sums_[line] = empty_line_ - sums_[line];
  first_sum_slopes_.fill(RealRow::Zero());
  empty_pool_slopes_.setZero();
}

void Traits::end_batch(RealRole& x_slopes, RealRole& o_slopes) {
  RealRow line_slopes = passed(line_count * per_direction * of_lines(empty_pool_slopes_),
                               clipped(empty_line_, largest_line_trait), largest_line_trait);
  for (std::size_t line = 0; line < line_count; ++line) {
    line_slopes += first_sum_slopes_[line];
    sum_slopes_[line] = -first_sum_slopes_[line];
  }
  find_cells({});
  add_up_cells();
  blame_cells(of_cells(empty_pool_slopes_), RealRow::Zero(), sum_slopes_);
  x_slopes.empty_line += line_slopes;
  o_slopes.empty_line += with_sides_swapped(line_slopes);
  for (std::size_t sort = 0; const auto& kinds : pattern_sorts().kinds) {
    x_slopes.patterns[kinds.x] += row_slopes_[sort];
    o_slopes.patterns[kinds.o] += with_sides_swapped(row_slopes_[sort++]);
  }
}

/// Adds up the codes as a `Board` does, but without the threats, which would take most of the time.
void Traits::find_cells(const Example& example) {
  static const Board board(gomoku);
  static const auto empty_codes = [] {
    std::vector<std::array<codes::Code, directions>> all(board.place_count());
    for (Place place = 0; auto& four : all) four = board[place++].codes;
    return all;
  }();
  auto all = empty_codes;
  const auto at = [&](Place place) -> auto& { return all[static_cast<std::size_t>(place)]; };
  std::array<std::size_t, cell_count> empty_numbers;
  size_ = 0;
  for (std::size_t number = 0; number < cell_count; ++number) {
    if (!example.stones.x[number] && !example.stones.o[number]) {
      empty_numbers[size_++] = number;
      continue;
    }
    const codes::Code digit = codes::digit_of(example.stones.x[number] ? Mark::x : Mark::o);
    const Place place = board.place_of(cell_numbered(number));
    for (std::size_t direction = 0; direction < directions; ++direction) {
      for (int distance = -codes::reach; distance <= codes::reach; ++distance)
        at(place + (distance * board.steps()[direction]))[direction] +=
            digit * codes::stone_code(distance);
    }
  }

  constexpr std::array<int, directions> origins{0, side, (3 * side) - 1, (4 * side) - 1};
  const auto& sorts = pattern_sorts().of_pattern;
  for (std::size_t index = 0; index < size_; ++index) {
    const Cell cell = cell_numbered(empty_numbers[index]);
    if (empty_numbers[index] == example.best) best_ = index;
    cells_[index].rating_slope = 0;
    for (std::size_t direction = 0; direction < directions; ++direction) {
      cells_[index].sorts[direction] = sorts[at(board.place_of(cell))[direction]];
      cells_[index].lines[direction] = static_cast<std::uint16_t>(
          origins[direction] + line_through(direction, cell.column, cell.row));
    }
  }
  line_rating_slopes_ = {};
}

RealRow Traits::add_up_cells() {
  RealRow total = RealRow::Zero();
  for (EmptyCell& cell : std::span(cells_).first(size_)) {
    const auto row = [&](std::size_t direction) { return of_cells(rows_[cell.sorts[direction]]); };
    const RealRow traits = clipped(row(0) + row(1) + row(2) + row(3), largest_trait);
    cell.traits = traits;
    total += traits;
    for (std::size_t direction = 0; direction < directions; ++direction)
      sums_[cell.lines[direction]] += traits + of_lines(rows_[cell.sorts[direction]]);
  }
  return total;
}

RealDoubleRow Traits::read(const Example& example) {
  find_cells(example);
  sums_ = first_sums_;
  RealDoubleRow pool;
  of_cells(pool) = add_up_cells();
  RealRow total = RealRow::Zero();
  for (RealRow& sums : sums_) total += sums = clipped(sums, largest_line_trait);
  of_lines(pool) = per_direction * total;
  return pool - empty_pool_;
}

float Traits::fit_ratings(const RealDoubleRow& tastes, float share, RealDoubleRow& taste_slopes) {
  const auto cells = std::span(cells_).first(size_);
  std::array<float, line_count> line_ratings;
  for (std::size_t line = 0; line < line_count; ++line)
    line_ratings[line] = per_direction * sums_[line].dot(of_lines(tastes));
  Eigen::Array<float, Eigen::Dynamic, 1, 0, cell_count> odds(size_);
  for (Eigen::Index index = 0; const EmptyCell& cell : cells) {
    float rating = cell.traits.dot(of_cells(tastes));
    for (const std::uint16_t line : cell.lines) rating += line_ratings[line];
    odds[index++] = rating;
  }
  odds = (odds - odds.maxCoeff()).max(-30.0F).exp();
  odds /= odds.sum();
  float& of_best = odds[static_cast<Eigen::Index>(best_)];
  const float loss = -std::log(of_best);
  of_best -= 1;

  RealRow slopes = RealRow::Zero();
  for (Eigen::Index index = 0; EmptyCell & cell : cells) {
    cell.rating_slope = share * odds[index++];
    slopes += cell.rating_slope * cell.traits;
    for (const std::uint16_t line : cell.lines) line_rating_slopes_[line] += cell.rating_slope;
  }
  of_cells(taste_slopes) = slopes;
  slopes.setZero();
  for (std::size_t line = 0; line < line_count; ++line)
    slopes += line_rating_slopes_[line] * sums_[line];
  of_lines(taste_slopes) = per_direction * slopes;
  return loss;
}

void Traits::blame(const RealDoubleRow& pool_slopes, const RealDoubleRow& tastes) {
  for (std::size_t line = 0; line < line_count; ++line) {
    sum_slopes_[line] = passed(
        per_direction * (of_lines(pool_slopes) + (line_rating_slopes_[line] * of_lines(tastes))),
        sums_[line], largest_line_trait);
    first_sum_slopes_[line] += sum_slopes_[line];
  }
  blame_cells(of_cells(pool_slopes), of_cells(tastes), sum_slopes_);
  empty_pool_slopes_ -= pool_slopes;
}

void Traits::blame_cells(const RealRow& pool_slopes, const RealRow& tastes,
                         const LineRows& sum_slopes) {
  for (const EmptyCell& cell : std::span(cells_).first(size_)) {
    const auto line = [&](std::size_t direction) -> auto& {
      return sum_slopes[cell.lines[direction]];
    };
    const RealRow slopes =
        passed(pool_slopes + (cell.rating_slope * tastes) + line(0) + line(1) + line(2) + line(3),
               cell.traits, largest_trait);
    for (std::size_t direction = 0; direction < directions; ++direction) {
      RealDoubleRow& row = row_slopes_[cell.sorts[direction]];
      of_cells(row) += slopes;
      of_lines(row) += line(direction);
    }
  }
}

}  // namespace noughts::train::five
