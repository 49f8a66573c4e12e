#include "engine/engine.hpp"

#include <stdexcept>

#include "engine/ultimate/thinker.hpp"

namespace noughts::engine {

Analysis analyse(const Position& position, const Limits& limits, Memory& memory,
                 std::size_t ranked) {
  if (position.ultimate() == nullptr || position.legal_count() == 0) {
    throw std::logic_error("the engine was asked to move where it cannot");
  }
  return ultimate::analyse(*position.ultimate(), limits, memory, ranked);
}

Solution solve(const Position& position, const Limits& limits, Memory& memory) {
  if (!can_solve(position.rules())) throw std::logic_error("no engine solves this game");
  if (position.outcome() != Outcome::open) return {.outcome = position.outcome()};
  return ultimate::solve(*position.ultimate(), limits, memory);
}

}  // namespace noughts::engine
