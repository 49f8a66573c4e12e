#include "platform/zeroed_array.hpp"

#include <new>

#include <windows.h>

namespace noughts::detail {

void Unmap::operator()(void* start) const { VirtualFree(start, 0, MEM_RELEASE); }

std::unique_ptr<void, Unmap> map_zeroes(std::size_t bytes) {
  void* start = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  if (start == nullptr) throw std::bad_alloc();
  return {start, Unmap{bytes}};
}

}  // namespace noughts::detail
