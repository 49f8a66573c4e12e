#pragma once

#include <array>
#include <vector>

#include "train/five/parameters.hpp"

namespace noughts::train::five {

/// The network up to its pool, for one variant: the traits of one position after another, and the
/// slopes by the weights that led to them. X's traits come first throughout.
class Traits {
 public:
  Traits();

  void begin_batch(const RealRole& x, const RealRole& o);
  /// Adds the slopes of all positions that were blamed.
  void end_batch(RealRole& x_slopes, RealRole& o_slopes);

  /// Gives the position's pool.
  RealDoubleRow read(const Example& example);
  /// Gives the cross-entropy of the best move's rating, and sets the slope by each taste.
  float fit_ratings(const RealDoubleRow& tastes, float share, RealDoubleRow& taste_slopes);
  void blame(const RealDoubleRow& pool_slopes, const RealDoubleRow& tastes);

 private:
  static constexpr std::size_t side = gomoku.size.width;
  static constexpr std::size_t line_count = (6 * side) - 2;
  using LineRows = std::array<RealRow, line_count>;
  using FourNumbers = std::array<std::uint16_t, lines::directions>;

  struct EmptyCell {
    RealRow traits;
    FourNumbers sorts;
    FourNumbers lines;
    float rating_slope;
  };

  void find_cells(const Example& example);
  /// Adds to `sums_`, and gives the cells' part of the pool.
  RealRow add_up_cells();
  void blame_cells(const RealRow& pool_slopes, const RealRow& tastes, const LineRows& sum_slopes);

  std::vector<RealDoubleRow> rows_;  ///< For each sort of pattern.
  std::vector<RealDoubleRow> row_slopes_;
  std::array<EmptyCell, cell_count> cells_;
  std::size_t size_ = 0;
  std::size_t best_ = 0;
  LineRows sums_;
  LineRows sum_slopes_;
  std::array<float, line_count> line_rating_slopes_{};

  // What makes each sum count from the empty board.
  LineRows first_sums_;
  LineRows first_sum_slopes_;
  RealRow empty_line_;
  RealDoubleRow empty_pool_;
  RealDoubleRow empty_pool_slopes_;
};

}  // namespace noughts::train::five
