#include <ranges>
#include <set>

#include <gtest/gtest.h>

#include "k_in_a_row/line_games.hpp"

namespace noughts::test {
namespace {

using namespace engine;
using namespace engine::lines;

/// Works out shapes from their definitions, by trying stones on the rules' own grid.
class Recount {
 public:
  explicit Recount(Grid<HeapCells> grid) : grid_(std::move(grid)) {}

  Shape shape(Cell cell, Direction step, Mark mark) {
    const int length = grid_.rules().length;
    if (wins({cell}, step, mark)) return Shape::win;
    std::vector<Cell> others;
    for (int distance = 1 - length; distance < length; ++distance) {
      const Cell next = cell + (step * distance);
      if (distance != 0 && grid_.rules().size.contains(next) && !grid_.at(next))
        others.push_back(next);
    }
    const auto finishes =
        std::ranges::count_if(others, [&](Cell last) { return wins({cell, last}, step, mark); });
    // A line with no stone in it yet makes no shape.
    if (length == 2) return Shape::none;
    if (finishes > 0) return finishes > 1 ? Shape::open_four : Shape::four;
    if (length == 3) return Shape::none;
    std::ptrdiff_t most = 0;
    for (const Cell next : others) {
      most = std::max(most, std::ranges::count_if(others, [&](Cell last) {
                        return last != next && wins({cell, next, last}, step, mark);
                      }));
    }
    if (most == 0) return Shape::none;
    return most > 1 ? Shape::open_three : Shape::three;
  }

 private:
  /// Whether the stones complete a line of K that holds them all.
  bool wins(std::initializer_list<Cell> cells, Direction step, Mark mark) {
    for (const Cell cell : cells) grid_.place(cell, mark);
    Run run{*cells.begin(), step, 1};
    while (grid_.content(run[-1]) == content_of(mark)) run = {run[-1], step, run.length + 1};
    while (grid_.content(run[run.length]) == content_of(mark)) ++run.length;
    for (const Cell cell : cells) grid_.clear(cell);
    return grid_.rules().wins(run.length) &&
           std::ranges::all_of(cells, [&](Cell cell) { return run.contains(cell); });
  }

  Grid<HeapCells> grid_;
};

void expect_recount(const Board& board, const Grid<HeapCells>& grid, Mark mark) {
  Recount recount(grid);
  std::map<Threat, int> counts;
  const auto [width, height] = grid.rules().size;
  for (int index = 0; index < width * height; ++index) {
    const Cell cell{index % width, index / width};
    const Place place = board.place_of(cell);
    ASSERT_EQ(board.cell_of(place), cell);
    ASSERT_EQ(board[place].content(), grid.content(cell));
    if (grid.at(cell)) continue;
    std::array<Shape, 4> shapes{};
    for (std::size_t direction = 0; direction < shapes.size(); ++direction) {
      shapes[direction] = recount.shape(cell, line_directions[direction], mark);
      ASSERT_EQ(board[place].shape(mark, direction), shapes[direction])
          << index << ' ' << direction;
    }
    std::ranges::sort(shapes);
    const Threat threat = threat_of(shapes[3], shapes[2]);
    ASSERT_EQ(board[place].threat(mark), threat);
    ++counts[threat];
    if (threat >= Threat::four) {
      ASSERT_EQ(std::ranges::count(board.fours(mark), place), 1);
    }
  }
  for (std::size_t kind = 1; kind < threat_kinds; ++kind) {
    ASSERT_EQ(board.count(mark, static_cast<Threat>(kind)), counts[static_cast<Threat>(kind)]);
  }
}

/// Plays stones, mostly X's so that long shapes are common, and takes some back.
void wander(std::string_view game, auto&& after_move, auto&& check) {
  Random random(7);
  Grid<HeapCells> grid = position(game, "-").as<KInARow::Board>().grid();
  const Size size = grid.rules().size;
  SearchState state(grid.rules());
  for (int step = 1; step <= 2 * size.area(); ++step) {
    const Cell cell{random.below(size.width), random.below(size.height)};
    const Mark mark = random.below(4) == 0 ? Mark::o : Mark::x;
    if (random.below(5) == 0 && !state.board.path().empty()) {
      grid.clear(state.board.cell_of(state.board.path().back()));
      state.board.take_back();
    } else if (!grid.at(cell) && !grid.wins_at(cell, mark)) {
      grid.place(cell, mark);
      state.board.play(state.board.place_of(cell), mark);
      after_move(state);
    }
    if (step % (size.area() / 3) == 0) check(state, grid);
  }
}

constexpr std::array pattern_games{"11x10k5",      "11x10k5-exact", "5x2k5",
                                   "1x12k5-exact", "4x4k2",         "5x5k3-exact",
                                   "7x6k4",        "9x7k4-exact",   "16x3k8"};

TEST(LineBoard, KeepsItsPatternsAsARecountFindsThem) {
  for (const auto* game : pattern_games) {
    SCOPED_TRACE(game);
    wander(
        game, [](SearchState& /*state*/) {},
        [](const SearchState& state, const Grid<HeapCells>& grid) {
          for (const Mark mark : both_marks) expect_recount(state.board, grid, mark);
        });
  }
}

TEST(LineBoard, JudgesAPositionAlikeHoweverItWasReached) {
  for (const auto* game : pattern_games) {
    SCOPED_TRACE(game);
    wander(
        game, [](SearchState& state) { state.evaluator.follow(); },
        [](SearchState& state, const Grid<HeapCells>& grid) {
          Budget budget({});
          NodeCounter counter(budget);
          Layout layout = layout_of(grid, Mark::x);
          SearchState afresh(grid.rules());
          afresh.arrange(layout, Scope::near_stones, counter);
          EXPECT_EQ(state.board.key(Mark::o), afresh.board.key(Mark::o));
          EXPECT_EQ(state.evaluator.evaluate(Mark::x), afresh.evaluator.evaluate(Mark::x));

          for (auto& [cell, mark] : layout.stones) {
            cell.column = grid.rules().size.width - 1 - cell.column;
            mark = other(mark);
          }
          SearchState mirrored(grid.rules());
          mirrored.arrange(layout, Scope::near_stones, counter);
          EXPECT_EQ(state.evaluator.evaluate(Mark::x), mirrored.evaluator.evaluate(Mark::o));
        });
  }
}

TEST(LineEvaluator, GivesTheSameNumbersWhateverWasPlayedAndTakenBackBefore) {
  const LineRules rules{.size = {9, 12}, .length = 5};
  const Network& network = trained_network(Variant::freestyle);
  Random random(5);
  Board board(rules);
  Evaluator evaluator(board, &network);
  const auto any_empty = [&] {
    for (;;) {
      const Place place = board.place_of(rules.size.cell_at(random.below(rules.size.area())));
      if (board[place].is_empty()) return place;
    }
  };
  for (int step = 0; step < 300; ++step) {
    while (board.path().size() > 40 || (!board.path().empty() && random.below(5) < 2))
      board.take_back();
    board.play(any_empty(), both_marks.at(board.path().size() % 2));
    evaluator.follow();
    if (random.coin()) continue;

    Board fresh_board(rules);
    Evaluator fresh(fresh_board, &network);
    for (const Place place : board.path() | std::views::reverse) {
      fresh_board.play(place, board[place].content() == Content::x ? Mark::x : Mark::o);
      fresh.follow();
      fresh.settle();
      fresh_board.settle();
    }
    ASSERT_EQ(evaluator.evaluate(Mark::o), fresh.evaluate(Mark::o));
    std::array<Candidate, 1> rated{{{any_empty()}}};
    auto rated_afresh = rated;
    evaluator.rate(Mark::o, rated);
    fresh.rate(Mark::o, rated_afresh);
    ASSERT_EQ(rated[0].rating, rated_afresh[0].rating);
  }
}

TEST(LineKernels, AllGiveTheNumbersOfThePlainOne) {
  const auto numbers_of = [](const Kernels& kernels) {
    Random random(3);
    Board board(gomoku);
    Evaluator evaluator(board, &trained_network(Variant::freestyle), kernels);
    std::vector<int> numbers;
    for (Position played(gomoku); played.legal_count() > 150;) {
      const Cell cell = random_empty_cell(played, random);
      board.play(board.place_of(cell), played.turn());
      played.play(cell);
      evaluator.follow();
      numbers.push_back(evaluator.evaluate(played.turn()));
      std::array<Candidate, 1> candidates{{{board.place_of(random_empty_cell(played, random))}}};
      evaluator.rate(played.turn(), candidates);
      numbers.push_back(candidates[0].rating);
    }
    return numbers;
  };
  const std::vector<int> plain = numbers_of(usable_kernels().back());
  EXPECT_GT(std::set(plain.begin(), plain.end()).size(), plain.size() / 2);
  for (const Kernels& kernels : usable_kernels())
    EXPECT_EQ(numbers_of(kernels), plain) << kernels.name;
}

}  // namespace
}  // namespace noughts::test
