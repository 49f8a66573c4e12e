#include "session/thinking.hpp"

#include "coach/advice.hpp"

namespace noughts {

SearchReply think(SearchRequest request, StopToken cancel) {
  if (!request.bot) {
    coach::Advice advice = coach::hint(request.position, std::move(cancel));
    return {advice.cell, request.revision, std::move(advice.reason)};
  }
  if (!request.table) request.table = std::make_shared<engine::TranspositionTable>();
  engine::Limits limits{.cancel = std::move(cancel)};
  // The others are quick, and their moves must follow from the seed alone.
  if (request.bot == Bot::master) limits.time = request.time;
  return {engine::play(request.position, *request.bot, request.random, limits, *request.table),
          request.revision};
}

}  // namespace noughts
