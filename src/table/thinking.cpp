#include "table/thinking.hpp"

namespace noughts {

Answer think(Question question, std::stop_token cancel) {
  if (!question.memory) question.memory = std::make_shared<engine::Memory>();
  engine::Limits limits{.cancel = std::move(cancel)};
  // The others are quick, and their moves must follow from the seed alone.
  if (question.bot == Bot::master) limits.time = question.time;
  const Cell cell =
      engine::play(question.position, question.bot, question.random, limits, *question.memory);
  return {cell, question.revision};
}

}  // namespace noughts
