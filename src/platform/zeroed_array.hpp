#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>

namespace noughts {

namespace detail {

struct Unmap {
  std::size_t bytes = 0;
  void operator()(void* start) const;
};

/// Throws `std::bad_alloc`.
std::unique_ptr<void, Unmap> map_zeroes(std::size_t bytes);

}  // namespace detail

/// A large array of zeroes that costs nothing until it is touched. Clearing one at the start of a
/// search would hold up a cancel, and so would huge pages.
template <class T>
  requires std::is_trivially_copyable_v<T>
class ZeroedArray {
 public:
  explicit ZeroedArray(std::size_t size) : start_(detail::map_zeroes(size * sizeof(T))) {}

  std::size_t size() const { return start_.get_deleter().bytes / sizeof(T); }
  T& operator[](std::size_t index) const { return static_cast<T*>(start_.get())[index]; }

 private:
  std::unique_ptr<void, detail::Unmap> start_;
};

}  // namespace noughts
