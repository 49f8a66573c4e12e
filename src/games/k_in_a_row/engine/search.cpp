#include "games/k_in_a_row/engine/search.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace noughts::engine::lines {
namespace {

/// A limit that grows with the depth.
struct Allowance {
  int base;
  int per_move;

  constexpr int at(int depth) const { return base + (per_move * depth / one_move); }
};

// Matches chose these numbers, and those in `reduction`.

/// A position is not searched if its estimate lies so far above the window, or so far below.
constexpr Allowance safe_lead{50, 115};
constexpr Allowance hopeless_lag{640, 290};
/// A move is skipped if so many come before it, or if it is rated so far below the best.
constexpr int most_moves(int depth) { return 3 + (((3 * depth) + one_move) / (2 * one_move)); }
constexpr Allowance widest_gap{112, 58};
/// A threat leaves few moves, so they cost less depth.
constexpr int defence_cost = 9;

/// A position that no shallower search has found a move for is unlikely to matter much.
constexpr int cut_when_new = 13;
/// With this lead over the window, the mover tries a pass.
constexpr int lead_for_a_pass = 280;
constexpr int pass_cost = 3 * one_move;
/// While every move so far loses, this many times as many are tried.
constexpr int persistence = 3;

constexpr int remembered_bonus = 1 << 16;

/// The table holds lengths from the position, and a search counts them from its root.
constexpr Score postponed(Score score, int moves) {
  if (seems_won(score)) return score - moves;
  return seems_lost(score) ? score + moves : score;
}

constexpr std::uint16_t token_of(Place place) { return static_cast<std::uint16_t>(place); }

/// The place of a token from the table, or `nowhere`. On a huge board it is only a part of one.
Place playable_place(Board& board, std::uint16_t token, Mark mover) {
  const bool is_whole = board.place_count() <= UINT16_MAX && token < board.place_count();
  return is_whole && board[token].is_empty() && !board.is_forbidden(token, mover) ? token : nowhere;
}

/// In sixteenths, and straight between the powers of two.
constexpr int log2_of(unsigned number) {
  const auto whole = static_cast<unsigned>(std::bit_width(number)) - 1;
  return static_cast<int>((16 * whole) + ((16 * number) >> whole) - 16);
}

bool settles(const TableEntry& entry, Score score, int depth, Window window) {
  const bool is_floor = entry.is_floor() && score >= window.beta;
  const bool is_ceiling = entry.is_ceiling() && score <= window.alpha;
  if (!is_floor && !is_ceiling) return false;
  if (is_floor ? is_win(score) : is_loss(score)) return true;
  return entry.depth >= depth && (window.is_narrow() || std::abs(score) > surest_estimate);
}

/// Brings the best of those from `rank` on to that rank.
const Candidate& take(std::vector<Candidate>& candidates, std::size_t rank) {
  std::size_t best = rank;
  int top = candidates[rank].rating;
  for (std::size_t index = rank + 1; index < candidates.size(); ++index) {
    best = candidates[index].rating > top ? index : best;
    top = std::max(top, candidates[index].rating);
  }
  std::swap(candidates[rank], candidates[best]);
  return candidates[rank];
}

}  // namespace

std::vector<Cell> expected_line(Board& board, Mark mover, Place first,
                                const TranspositionTable& table) {
  const auto next_move = [&] {
    for (const Mark mark : {mover, other(mover)}) {
      if (board.has(mark, Threat::win)) return board.find(mark, Threat::win);
    }
    if (board.has_unstoppable_move(mover)) return board.find(mover, Threat::unstoppable);
    const auto entry = table.find(board.key(mover));
    return entry ? playable_place(board, entry->move, mover) : nowhere;
  };
  std::vector<Cell> line;
  for (Place place = first; board[place].is_empty() && !board.is_forbidden(place, mover);
       place = next_move()) {
    line.push_back(board.cell_of(place));
    if (board[place].threat(mover) == Threat::win) break;
    board.play(place, mover);
    mover = other(mover);
  }
  while (!board.path().empty()) board.take_back();
  return line;
}

struct Search::Node {
  Mark mover;
  int depth;
  Window window;
  Lists& lists;
  Score estimate = 0;
  std::uint16_t best_move = 0;
  /// The moves to a loss for any move that is not a defence, or 0.
  int danger = 0;
  int top_rating = 0;
  bool is_listed = false;

  int next_depth() const { return depth - (danger > 0 ? defence_cost : one_move); }

  /// Whether the moves from `rank` on are left out, where the best so far scores `best`.
  bool skips(std::size_t rank, int gap, Score best) const {
    const int most = most_moves(depth);
    if (!seems_lost(best)) return std::cmp_greater_equal(rank, most) || gap > widest_gap.at(depth);
    // Only a search that asks how soon it loses needs a proof.
    return danger == 0 && !seems_lost(window.alpha) &&
           std::cmp_greater_equal(rank, persistence * most);
  }
};

Search::Search(SearchState& state, TranspositionTable& table, NodeCounter& counter, int thread)
    : state_(state),
      board_(state.board),
      table_(table),
      counter_(counter),
      tactics_(state.board, counter) {
  if (thread == 0) return;
  Random random(static_cast<std::uint64_t>(thread));
  for (const Mark mark : both_marks) memories_[mark].scramble(random);
}

Score Search::score_move(Place place, Mark mover, int depth, Window window) {
  if (board_[place].threat(mover) == Threat::win) return win_in(ply() + 1);
  const std::uint64_t key = board_.key_after(place, mover);
  if (depth > 0) {
    table_.prefetch(key);
  } else if (const auto estimate = leaves_.find(key, -window.alpha)) {
    return -*estimate;
  }
  board_.play(place, mover);
  const Score score = -visit(other(mover), depth, -window);
  board_.take_back();
  return score;
}

int Search::reduction(int depth, std::size_t rank, int gap) {
  const int scale = log2_of(static_cast<unsigned>(depth + one_move)) - log2_of(one_move);
  const int for_rank = 11 * scale * log2_of(static_cast<unsigned>(rank) + 1) / 1024;
  const int for_gap = std::max(gap, 0) * (180 + (5 * scale)) / (32 * rating_one);
  return for_rank + for_gap;
}

Score Search::visit(Mark mover, int depth, Window window) {
  if (!counter_.count()) return 0;
  if (const int moves = decided_in(board_, mover); moves > 0) {
    return moves % 2 == 1 ? win_in(ply() + moves) : -win_in(ply() + moves);
  }
  if (board_.is_full() || ply() == deepest_ply) return 0;
  if (board_.has(other(mover), Threat::win)) {
    state_.evaluator.follow();
    return score_move(board_.find(other(mover), Threat::win), mover, depth, window);
  }
  if (window.alpha >= win_in(ply() + 3)) return window.alpha;
  if (window.beta <= -win_in(ply() + 2)) return window.beta;
  return depth > 0 ? expand(mover, depth, window) : glance(mover, window);
}

Score Search::glance(Mark mover, Window window) {
  state_.evaluator.follow();
  const Score estimate = state_.evaluator.evaluate(mover);
  const bool falls_short = estimate < window.beta;
  if (const int moves = falls_short ? tactics_.win_by_fours(mover) : 0; moves > 0)
    return win_in(ply() + moves);
  leaves_.store(board_.key(mover), estimate, falls_short);
  return estimate;
}

Score Search::expand(Mark mover, int depth, Window window) {
  const std::uint64_t key = board_.key(mover);
  const auto entry = table_.find(key);
  const Score known = entry ? postponed(entry->score, ply()) : 0;
  if (entry && settles(*entry, known, depth, window)) return known;

  state_.evaluator.follow();
  Node node{mover, depth, window, lists_[board_.path().size()], state_.evaluator.evaluate(mover)};
  if (entry) {
    node.best_move = entry->move;
    const bool knows_better = known > node.estimate ? entry->is_floor() : entry->is_ceiling();
    if (knows_better && std::abs(known) < surest_estimate) node.estimate = known;
  }
  if (const auto score = foregone(node, !entry)) return *score;
  if (node.best_move == 0 && depth > 3 * one_move) node.depth -= cut_when_new;

  const Score score = try_moves(node);
  if (counter_.is_stopped()) return 0;
  Bound bound = score <= window.alpha ? Bound::at_most : Bound::exact;
  if (score >= window.beta) bound = Bound::at_least;
  table_.store(key, {.score = static_cast<std::int16_t>(postponed(score, -ply())),
                     .depth = static_cast<std::int16_t>(depth),
                     .move = node.best_move,
                     .bound = bound});
  return score;
}

/// The score, if it can be told without trying the moves. Otherwise it sets the node's danger.
std::optional<Score> Search::foregone(Node& node, bool is_new) {
  const auto [alpha, beta] = node.window;
  const bool may_prune = node.window.is_narrow() && std::abs(beta) < surest_estimate;
  const bool is_far_ahead = may_prune && node.estimate - safe_lead.at(node.depth) >= beta;
  if (is_new && !is_far_ahead) {
    if (const int moves = tactics_.win_by_fours(node.mover); moves > 0)
      return win_in(ply() + moves);
  }
  if (may_prune && node.estimate + hopeless_lag.at(node.depth) < alpha) return node.estimate;
  node.danger = tactics_.danger(node.mover, node.lists.defences);
  if (!may_prune || node.danger > 0) return std::nullopt;
  return is_far_ahead ? (node.estimate + beta) / 2 : holds_after_a_pass(node);
}

/// A stone hardly ever does harm, so if a pass is good enough, some move is too.
std::optional<Score> Search::holds_after_a_pass(const Node& node) {
  const Score beta = node.window.beta;
  if (node.depth < pass_cost || passed_at_ == ply() || node.estimate < beta + lead_for_a_pass)
    return std::nullopt;
  const int before = std::exchange(passed_at_, ply());
  const Score score = -visit(other(node.mover), (node.depth * 3 / 4) - pass_cost, -node.window);
  passed_at_ = before;
  if (score < beta) return std::nullopt;
  return seems_won(score) ? beta : score;
}

void Search::list_moves(Node& node) {
  auto& candidates = node.lists.candidates;
  if (node.danger > 0) {
    candidates.clear();
    for (const Place place : node.lists.defences) candidates.push_back({place});
  } else {
    state_.list_candidates(candidates);
  }
  state_.drop_forbidden(candidates, node.mover);
  state_.evaluator.rate(node.mover, candidates);
  memories_[node.mover].correct(candidates, board_.path().back(), node.lists.killer);
  node.top_rating = -remembered_bonus;
  for (auto& [place, rating] : candidates) {
    node.top_rating = std::max(node.top_rating, rating);
    if (token_of(place) == node.best_move) rating += remembered_bonus;
  }
  node.is_listed = true;
}

/// Brings the next move to `rank`. The remembered one often settles the matter, so the others are
/// not rated until it has failed.
bool Search::offers_move(Node& node, std::size_t rank) {
  auto& candidates = node.lists.candidates;
  if (rank == 0 && node.danger == 0) {
    const Place remembered = playable_place(board_, node.best_move, node.mover);
    candidates.assign(1, {remembered});
    if (remembered != nowhere) return true;
  }
  if (!node.is_listed) {
    const Candidate tried = rank > 0 ? candidates.front() : Candidate{};
    list_moves(node);
    if (rank > 0 && (candidates.empty() || take(candidates, 0).place != tried.place))
      candidates.insert(candidates.begin(), tried);
  }
  if (rank == candidates.size()) return false;
  take(candidates, rank);
  return true;
}

Score Search::try_moves(Node& node) {
  Score best = node.danger > 0 ? -win_in(ply() + node.danger) : -beyond_scores;
  std::size_t rank = 0;
  for (; offers_move(node, rank); ++rank) {
    const auto [place, rating] = node.lists.candidates[rank];
    const int gap = node.top_rating - rating;
    if (node.skips(rank, gap, best)) break;
    const Score score = rank == 0 ? score_move(place, node.mover, node.next_depth(), node.window)
                                  : try_later_move(node, place, reduction(node.depth, rank, gap));
    if (counter_.is_stopped()) return 0;
    best = std::max(best, score);
    if (score <= node.window.alpha) continue;
    node.best_move = token_of(place);
    if (score >= node.window.beta) {
      reward(node, rank);
      return score;
    }
    node.window.alpha = score;
  }
  if (rank == 0 && node.danger == 0) return 0;
  if (!is_loss(best) || node.danger > 0) return best;
  return std::cmp_equal(rank, board_.playable_cells(node.mover)) ? best : best + doubt;
}

Score Search::try_later_move(const Node& node, Place place, int cut) {
  const Score to_beat = node.window.alpha;
  const int depth = node.next_depth();
  // The further behind the mover is, the less a late move is likely to help.
  cut += std::clamp(to_beat - node.estimate, 0, 1500) / 80;
  if (!node.window.is_narrow()) cut = cut * 3 / 4;
  Score score = score_move(place, node.mover, depth - cut, Window::just_above(to_beat));
  if (score > to_beat && cut > 0 && depth > 0 && !is_win(score)) {
    score = score_move(place, node.mover, depth, Window::just_above(to_beat));
  }
  if (score > to_beat && score < node.window.beta) {
    score = score_move(place, node.mover, depth, node.window);
  }
  return score;
}

/// The move at `rank` has refuted the position, and those before it have not.
void Search::reward(const Node& node, std::size_t rank) {
  const auto tried = std::span(node.lists.candidates).first(rank + 1);
  memories_[node.mover].reward(tried, node.depth);
  if (node.danger > 0) return;
  node.lists.killer = tried.back().place;
  memories_[node.mover].note_answer(board_.path().back(), tried.back().place);
}

}  // namespace noughts::engine::lines
