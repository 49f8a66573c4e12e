#include "games/ultimate/engine/weights.hpp"

#include "engine/raw_weights.hpp"

namespace noughts::embedded {
std::string_view ultimate_weights();  // The build makes this from weights.bin.
}

namespace noughts::engine::ultimate {

const Weights& trained_weights() {
  static const auto weights = read_weights(embedded::ultimate_weights());
  return *weights;
}

std::unique_ptr<Weights> read_weights(std::string_view bytes) {
  return from_raw_bytes<Weights>(bytes);
}

}  // namespace noughts::engine::ultimate
