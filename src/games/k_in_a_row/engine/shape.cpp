#include "games/k_in_a_row/engine/shape.hpp"

namespace noughts::engine::lines {
namespace {

constexpr std::size_t most_gaps_in_a_shape = 3;

int promise_of(std::size_t stones, std::size_t gaps) {
  constexpr std::array<int, 5> urgency{0, 256, 64, 16, 4};
  return static_cast<int>(2 * stones) + (gaps < urgency.size() ? urgency[gaps] : 0);
}

/// A window's gaps are consecutive among the line's empty cells, so the first of them names them
/// all. Two windows whose first gaps are neighbours differ in one gap, and make a shape open.
struct Claim {
  std::size_t gaps;
  std::size_t first_gap;
  bool is_open;

  void add(std::size_t other_gaps, std::size_t other_first_gap) {
    if (other_gaps > gaps) return;
    is_open = other_gaps == gaps && (is_open || other_first_gap == first_gap + 1);
    gaps = other_gaps;
    first_gap = other_first_gap;
  }

  Shape shape() const {
    if (gaps == 1) return Shape::win;
    if (gaps == 2) return is_open ? Shape::open_four : Shape::four;
    if (gaps == 3) return is_open ? Shape::open_three : Shape::three;
    return Shape::none;
  }
};

/// The empty cells of a line, in order.
class Gaps {
 public:
  struct Gap {
    std::size_t at;
    int promise_step;  ///< From the gap before.
    Claim claim;
  };

  std::size_t size() const { return size_; }
  void append(std::size_t at) {
    gaps_[size_++] = {at, pending_step_, {most_gaps_in_a_shape + 1, 0, false}};
    pending_step_ = 0;
  }

  /// Credits a window to the gaps from `first` to the latest.
  void credit(std::size_t first, std::size_t length) {
    const std::size_t count = size_ - first;
    if (count == 0 || count == length) return;
    const int promise = promise_of(length - count, count);
    gaps_[first].promise_step += promise;
    pending_step_ -= promise;
    if (count > most_gaps_in_a_shape) return;
    for (std::size_t gap = first; gap < size_; ++gap) gaps_[gap].claim.add(count, first);
  }

  void report(std::span<Prospect> prospects) const {
    int promise = 0;
    for (const Gap& gap : std::span(gaps_).first(size_)) {
      promise += gap.promise_step;
      prospects[gap.at] = {gap.claim.shape(), static_cast<std::uint16_t>(promise)};
    }
  }

 private:
  std::array<Gap, longest_reading> gaps_;
  std::size_t size_ = 0;
  int pending_step_ = 0;
};

}  // namespace

void read_line(std::span<const Content> line, Mark mark, const LineRules& rules,
               std::span<Prospect> prospects) {
  const auto length = static_cast<std::size_t>(rules.length);
  const auto is_own = [&](std::size_t at) {
    return at < line.size() && line[at] == content_of(mark);
  };
  Gaps gaps;
  std::size_t first_gap = 0;
  std::size_t unblocked = 0;
  for (std::size_t last = 0; last < line.size(); ++last) {
    prospects[last] = {};
    if (line[last] == Content::empty) gaps.append(last);
    unblocked = line[last] == Content::empty || is_own(last) ? unblocked + 1 : 0;
    if (last >= length && line[last - length] == Content::empty) ++first_gap;
    const bool is_too_long = rules.exact && (is_own(last + 1) || is_own(last - length));
    if (unblocked >= length && !is_too_long) gaps.credit(first_gap, length);
  }
  gaps.report(prospects);
}

}  // namespace noughts::engine::lines
