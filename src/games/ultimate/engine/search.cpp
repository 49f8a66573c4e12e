#include "games/ultimate/engine/search.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace noughts::engine::ultimate {
namespace {

// Matches chose these. Margins are scores or 128ths of the doubt, gaps are differences of ratings,
// and cuts and costs are depths.
constexpr int plain_margin = 8;
constexpr int plain_margin_per_move = 13;
constexpr int doubt_margin = 33;
constexpr int doubt_margin_per_move = 19;
constexpr int margin_percent_when_behind = 290;
constexpr int skipping_gap = 1160;
constexpr int skipping_gap_per_move = 420;
constexpr int cut_base = 7;
constexpr int cut_per_gap = 7;
constexpr int cut_per_place = 8;
constexpr int cut_growth = 7;
constexpr int cut_when_new = 11;
constexpr int history_limit = 1700;
constexpr int history_gain = 19;
constexpr int forced_move_cost = 3;
constexpr int chance_cost = 24;

/// Above any that the network gives.
constexpr int remembered_rating = 1 << 21;

Score final_score(Board::State state, int ply) {
  if (state == Board::State::drawn) return 0;
  return state == Board::State::won ? win_in(ply) : -win_in(ply);
}

/// A proof holds at any depth.
bool settles(const TableEntry& entry, Score score, int depth, Window window) {
  const bool is_deep = entry.depth >= depth;
  if (score >= window.beta) return entry.is_floor() && (is_deep || is_win(score));
  if (score <= window.alpha) return entry.is_ceiling() && (is_deep || is_loss(score));
  return is_deep && entry.bound == Bound::exact;
}

/// The score, if the estimate is so far from the window that a search this short is unlikely to
/// bring it back.
std::optional<Score> foregone(Estimate estimate, int depth, Window window) {
  if (!window.is_narrow() || depth == exhaustive || is_decisive(window.beta)) return std::nullopt;
  const int doubts = doubt_margin + (doubt_margin_per_move * depth / one_move);
  const int margin =
      plain_margin + (plain_margin_per_move * depth / one_move) + (estimate.doubt * doubts / 128);
  if (estimate.score - margin >= window.beta) return (estimate.score + window.beta) / 2;
  if (estimate.score + (margin * margin_percent_when_behind / 100) <= window.alpha) {
    return (estimate.score + window.alpha) / 2;
  }
  return std::nullopt;
}

Bound bound_of(Score score, Window window) {
  if (score >= window.beta) return Bound::at_least;
  return score > window.alpha ? Bound::exact : Bound::at_most;
}

}  // namespace

/// A position whose steps are being tried.
struct Search::Node {
  const Board& board;
  int depth;
  Window window;
  int ply;
  StepList steps;
  int top_rating = -remembered_rating;
  Step best_step;

  Node(const Board& at, int to_depth, Window within, int at_ply)
      : board(at), depth(to_depth), window(within), ply(at_ply) {}
};

Search::Search(Evaluator& evaluator, TranspositionTable& table, Budget& budget, int thread)
    : evaluator_(evaluator), table_(table), budget_(budget) {
  if (thread == 0) return;
  Random random(static_cast<std::uint64_t>(thread));
  for (auto& side : history_) {
    for (auto& board : side) {
      for (int& merit : board) merit = random.below(history_limit) - (history_limit / 2);
    }
  }
}

int Search::reduction(int depth, std::size_t place, int gap) {
  if (depth == exhaustive) return 0;
  const int doubt = cut_base + (gap * cut_per_gap / weight_one) +
                    (cut_per_place * static_cast<int>(std::bit_width(place)));
  // A deep search can afford to lose more.
  return doubt + (doubt * std::min(depth, 20 * one_move) * cut_growth / (128 * one_move));
}

Score Search::visit(const Board& board, int depth, Window window, int ply) {
  if (++nodes_ % Budget::instalment == 0 && !budget_.spend() && may_stop_) is_stopped_ = true;
  if (board.state() != Board::State::playing) {
    if (board.is_over()) return final_score(board.state(), ply);
    return weigh_chances(board, depth, window, ply);
  }
  if (board.wins_at_once()) return win_in(ply + 1);

  const Score ceiling = board.may_win(board.mover(), board.waiter()) ? win_in(ply + 2) : 0;
  const Score floor = board.may_win(board.waiter(), board.mover()) ? -win_in(ply + 1) : 0;
  if (ceiling <= window.alpha || ceiling == floor) return ceiling;
  if (floor >= window.beta) return floor;

  if (depth > 0) return std::clamp(expand(board, depth, window, ply), floor, ceiling);
  Products products;
  return std::clamp(evaluator_.evaluate(board, products).score, floor, ceiling);
}

/// The mean over the boards that may be drawn. It is proved only if they all end the same way.
Score Search::weigh_chances(const Board& board, int depth, Window window, int ply) {
  const int boards = count(board.open());
  int left = boards;
  double total = 0;
  Score least = beyond_scores;
  Score most = -beyond_scores;
  for (Mask open = board.open(); open != 0; open &= open - 1) {
    const Score score = visit(board.sent_to(first_of(open)), depth - chance_cost, {}, ply);
    if (is_stopped_) return 0;
    total += expectation_of(score);
    least = std::min(least, score);
    most = std::max(most, score);
    if (--left == 0) break;
    // The rest may be unable to bring the mean back into the window.
    const Score at_best = estimate_of((total + left) / boards);
    if (at_best <= window.alpha && !is_win(least)) return at_best;
    const Score at_worst = estimate_of((total - left) / boards);
    if (at_worst >= window.beta && !is_loss(most)) return at_worst;
  }
  if (is_win(least)) return least;
  return is_loss(most) ? most : estimate_of(total / boards);
}

Score Search::expand(const Board& board, int depth, Window window, int ply) {
  const std::uint64_t key = board.key();
  table_.prefetch(key);
  Products products;
  const Estimate estimate = evaluator_.evaluate(board, products);
  const auto entry = table_.find(key);
  if (entry) {
    const Score score = delayed(entry->score, ply);
    if (settles(*entry, score, depth, window)) return score;
  }

  if (const auto verdict = foregone(estimate, depth, window)) return *verdict;
  // A position that no shallower search has stored is unlikely to matter much.
  if (!entry && window.is_narrow() && depth > 4 * one_move) depth = shallower(depth, cut_when_new);

  Node node(board, depth, window, ply);
  const bool has_step = entry && entry->is_floor();
  const Step remembered = has_step ? std::bit_cast<Step>(entry->move) : Step::at(9, 9);
  evaluator_.rate_steps(board, products, [&](Step step, int rating) {
    rating += history(ply, step);
    node.top_rating = std::max(node.top_rating, rating);
    node.steps.add(step, step == remembered ? remembered_rating : rating);
  });

  const Score score = try_steps(node);
  if (is_stopped_) return 0;
  table_.store(key, {.score = static_cast<std::int16_t>(delayed(score, -ply)),
                     .depth = static_cast<std::int16_t>(depth),
                     .move = std::bit_cast<std::uint16_t>(node.best_step),
                     .bound = bound_of(score, window)});
  return score;
}

Score Search::try_steps(Node& node) {
  Window& window = node.window;
  const int widest_gap = skipping_gap + (skipping_gap_per_move * node.depth / one_move);
  Score best = -beyond_scores;
  for (std::size_t place = 0; place < node.steps.size(); ++place) {
    const auto [step, rating] = node.steps.take(place);
    const int gap = node.top_rating - rating;
    // Nothing is skipped while all seems lost, so a loss is always proved.
    if (gap > widest_gap && node.depth != exhaustive && !is_loss(best)) break;

    const Board next = node.board.after(step);
    const int cost = node.steps.size() == 1 ? forced_move_cost : one_move;
    const Score score = place == 0
                            ? -visit(next, shallower(node.depth, cost), -window, node.ply + 1)
                            : try_later_step(node, next, reduction(node.depth, place, gap));
    if (is_stopped_) return 0;
    if (score <= best) continue;
    best = score;
    node.best_step = step;
    if (score >= window.beta) {
      reward(node, place);
      break;
    }
    window.alpha = std::max(window.alpha, score);
  }
  return best;
}

/// Expects the step to be no better than the best so far, and looks closer each time it is.
Score Search::try_later_step(const Node& node, const Board& next, int cut) {
  const int depth = shallower(node.depth, one_move);
  const Window window = node.window;
  const Window narrow = Window::just_above(window.alpha);
  Score score = -visit(next, depth - cut, -narrow, node.ply + 1);
  if (score > window.alpha && cut > 0 && depth > 0 && !is_stopped_) {
    score = -visit(next, depth, -narrow, node.ply + 1);
  }
  if (score > window.alpha && score < window.beta && !is_stopped_) {
    score = -visit(next, depth, -window, node.ply + 1);
  }
  return score;
}

/// The step in `place` refuted the position, and those before it did not.
void Search::reward(const Node& node, std::size_t place) {
  const int gain = std::min(node.depth, 12 * one_move) * history_gain / one_move;
  for (std::size_t index = 0; index <= place; ++index) {
    int& merit = history(node.ply, node.steps.taken(index).step);
    merit += (index == place ? gain : -gain) - (merit * gain / history_limit);
  }
}

}  // namespace noughts::engine::ultimate
