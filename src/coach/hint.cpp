#include "coach/hint.hpp"

namespace noughts::coach {

Advice hint(const Position& position, std::stop_token cancel) {
  engine::TranspositionTable table;
  return advise(position,
                appraise(position, {.time = hint_time, .cancel = std::move(cancel)}, table));
}

}  // namespace noughts::coach
