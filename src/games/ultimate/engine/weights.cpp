#include "games/ultimate/engine/weights.hpp"

#include "engine/raw_weights.hpp"

namespace noughts::embedded {
std::string_view ultimate_weights();  // The build makes this from weights.bin.
}

namespace noughts::engine::ultimate {

const Weights& trained_weights() {
  static const auto weights = from_raw_bytes<Weights>(embedded::ultimate_weights());
  return *weights;
}

}  // namespace noughts::engine::ultimate
