#pragma once

#include <bit>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <string_view>

namespace noughts::engine {

/// A file of weights is their bytes, as they lie in memory. Throws `std::invalid_argument`.
template <class Weights>
std::unique_ptr<Weights> from_raw_bytes(std::string_view bytes) {
  static_assert(std::endian::native == std::endian::little);
  if (bytes.size() != sizeof(Weights)) {
    throw std::invalid_argument("the weights are for a network of another size");
  }
  auto weights = std::make_unique_for_overwrite<Weights>();
  std::memcpy(weights.get(), bytes.data(), bytes.size());
  return weights;
}

}  // namespace noughts::engine
