#include "table/thinking.hpp"

namespace noughts {

MoveReply think(MoveRequest question, std::stop_token cancel) {
  if (!question.table) question.table = std::make_shared<engine::TranspositionTable>();
  engine::Limits limits{.cancel = std::move(cancel)};
  // The others are quick, and their moves must follow from the seed alone.
  if (question.bot == Bot::master) limits.time = question.time;
  const Cell cell =
      engine::play(question.position, question.bot, question.random, limits, *question.table);
  return {cell, question.revision};
}

}  // namespace noughts
