#include "table/thinking.hpp"

#include "bots/choose_move.hpp"

namespace noughts {

Answer think(Question question) {
  const auto cell = choose_move(question.position, question.bot, question.random);
  return {cell.value(),
          question.revision};  // NOLINT(bugprone-unchecked-optional-access): see header
}

}  // namespace noughts
