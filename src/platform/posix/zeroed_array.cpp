#include "platform/zeroed_array.hpp"

#include <new>

#include <sys/mman.h>

namespace noughts::detail {

void Unmap::operator()(void* start) const { munmap(start, bytes); }

std::unique_ptr<void, Unmap> map_zeroes(std::size_t bytes) {
  void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) throw std::bad_alloc();
  return {start, Unmap{bytes}};
}

}  // namespace noughts::detail
