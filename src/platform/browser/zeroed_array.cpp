#include "platform/zeroed_array.hpp"

#include <cstring>
#include <new>

namespace noughts::detail {
namespace {

constexpr std::align_val_t cache_line{64};

}  // namespace

void Unmap::operator()(void* start) const { operator delete(start, cache_line); }

std::unique_ptr<void, Unmap> map_zeroes(std::size_t bytes) {
  return {std::memset(operator new(bytes, cache_line), 0, bytes), Unmap{bytes}};
}

}  // namespace noughts::detail
