#include "platform/zeroed_array.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <new>
#include <span>

namespace noughts::detail {
namespace {

constexpr std::size_t page_size = 4096;
constexpr std::align_val_t whole_pages{page_size};

}  // namespace

void Unmap::operator()(void* start) const { operator delete(start, whole_pages); }

/// A page that has never been written takes no memory, so only those that hold something are
/// cleared.
std::unique_ptr<void, Unmap> map_zeroes(std::size_t bytes) {
  constexpr std::size_t words_a_page = page_size / sizeof(std::uint64_t);
  const std::size_t pages = (bytes + page_size - 1) / page_size;
  void* start = operator new(pages * page_size, whole_pages);
  // The compiler must not know that the memory is fresh, or it may assume anything of it.
  asm volatile("" : "+r"(start) : : "memory");
  for (std::size_t index = 0; index < pages; ++index) {
    const std::span page(static_cast<std::uint64_t*>(start) + (index * words_a_page), words_a_page);
    if (std::ranges::any_of(page, [](std::uint64_t word) { return word != 0; }))
      std::memset(page.data(), 0, page_size);
  }
  return {start, Unmap{bytes}};
}

}  // namespace noughts::detail
