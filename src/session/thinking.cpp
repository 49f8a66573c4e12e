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
  if (*request.bot == Bot::master || is_on_the_ladder(*request.bot)) limits.time = request.time;
  if (swap2::is_a_choice(request.stage)) {
    constexpr std::uint64_t nodes_for_a_glance = 20'000;
    if (request.bot != Bot::master) {
      limits.nodes = nodes_for_a_glance;
      request.table = std::make_shared<engine::TranspositionTable>();
    }
    return {
        {}, request.revision, {}, engine::better_side(request.position, limits, *request.table)};
  }
  if (request.stage == swap2::Stage::placing_three)
    return {engine::opening_stone(request.position, request.random), request.revision};
  return {engine::play(request.position, *request.bot, request.random, limits, *request.table),
          request.revision};
}

}  // namespace noughts
