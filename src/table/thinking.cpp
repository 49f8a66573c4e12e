#include "table/thinking.hpp"

#include <stdexcept>

#include "bots/choose_move.hpp"

namespace noughts {

Answer think(Question question) {
  const auto cell = choose_move(question.position, question.bot, question.random);
  if (!cell) throw std::logic_error("a computer was asked to move where it cannot");
  return {*cell, question.revision};
}

}  // namespace noughts
