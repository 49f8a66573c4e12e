#include "table/thinking.hpp"

#include "engine/levels.hpp"

namespace noughts {

Answer think(Question question, std::stop_token cancel) {
  if (!question.memory) question.memory = std::make_shared<engine::Memory>();
  const Cell cell = engine::play(question.position, question.bot, question.random,
                                 {.cancel = std::move(cancel)}, *question.memory);
  return {cell, question.revision};
}

}  // namespace noughts
