#include "engine/ultimate/weights.hpp"

#include <bit>
#include <cstring>
#include <stdexcept>

namespace noughts::embedded {
std::string_view ultimate_weights();  // The build makes this from weights.bin.
}

namespace noughts::engine::ultimate {

const Weights& trained_weights() {
  static const auto weights = read_weights(embedded::ultimate_weights());
  return *weights;
}

std::unique_ptr<Weights> read_weights(std::string_view bytes) {
  static_assert(std::endian::native == std::endian::little);
  if (bytes.size() != sizeof(Weights)) {
    throw std::invalid_argument("the weights are for a network of another size");
  }
  auto weights = std::make_unique_for_overwrite<Weights>();
  std::memcpy(weights.get(), bytes.data(), bytes.size());
  return weights;
}

}  // namespace noughts::engine::ultimate
