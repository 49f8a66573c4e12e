#include "coach/review_words.hpp"

#include <algorithm>
#include <array>

#include "records/names.hpp"

namespace noughts::coach {

Message grade_label(Grade grade) {
  switch (grade) {
    case Grade::best: return message("best");
    case Grade::good: return message("good");
    case Grade::inaccuracy: return message("inaccuracy");
    case Grade::blunder: break;
  }
  return message("blunder");
}

const char* grade_sign(Grade grade) {
  if (grade == Grade::blunder) return "??";
  return grade == Grade::inaccuracy ? "?!" : "";
}

Message certainty_label(const ReviewedMove& move) {
  return move.is_proved ? message("proved") : message("estimate");
}

Message headline(const Review& review, std::size_t ply) {
  const ReviewedMove& move = review.moves[ply];
  const std::array plain_grades{message("the best move"), message("a good move"),
                                message("a small slip"), message("a big mistake")};
  const Message& grade = plain_grades.at(static_cast<std::size_t>(move.grade));
  return pictured_as(
      message("Move {0}, {1} on {2}: {3} ({4}).", ply + 1, piece_label(move.mover),
              cell_label(review.board, move.cell), grade_label(move.grade), certainty_label(move)),
      message("Move {0}, {1}: {2}", ply + 1, piece_label(move.mover),
              move.is_proved ? grade : message("probably {0}", grade)));
}

std::vector<Message> remarks(const Review& review, std::size_t ply) {
  const ReviewedMove& move = review.moves[ply];
  const Message value = value_label(move.value, move.mover);
  std::vector<Message> lines{
      pictured_as(message("After it: {0}.", value), message("Now: {0}.", value))};
  if (move.better) {
    lines.push_back(pictured_as(message("Better: {0}", move.better->reason),
                                message("Better (ticked): {0}", move.better->reason)));
  }
  return lines;
}

Message summary(const Review& review, Mark mark) {
  const auto count = [&](Grade grade) {
    return std::ranges::count_if(review.moves, [&](const ReviewedMove& move) {
      return move.mover == mark && move.grade == grade;
    });
  };
  std::vector<Message> parts;
  if (const auto blunders = count(Grade::blunder); blunders > 0)
    parts.push_back(pictured_as(counted("{0} blunder", "{0} blunders", blunders),
                                counted("{0} big mistake", "{0} big mistakes", blunders)));
  if (const auto slips = count(Grade::inaccuracy); slips > 0)
    parts.push_back(pictured_as(counted("{0} inaccuracy", "{0} inaccuracies", slips),
                                counted("{0} small slip", "{0} small slips", slips)));
  return message("{0}: {1}.", piece_label(mark),
                 parts.empty() ? message("no mistakes") : comma_list(parts));
}

Message progress_line(std::size_t moves_done, std::size_t moves) {
  return message("Reviewing the moves: {0} of {1}...", moves_done, moves);
}

}  // namespace noughts::coach
