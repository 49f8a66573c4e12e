#include "coach/hint.hpp"

namespace noughts::coach {

Advice hint(const Position& position, std::stop_token cancel) {
  engine::Memory memory;
  return advise(position,
                appraise(position, {.time = hint_time, .cancel = std::move(cancel)}, memory));
}

}  // namespace noughts::coach
