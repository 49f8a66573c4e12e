#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

/// One sort for the whole folder, since each kind would cost the page kilobytes.
namespace noughts {

/// A number to sort by, and the index or id that it belongs to.
using SortKeys = std::vector<std::pair<std::int64_t, std::int64_t>>;

/// The indices, by their numbers and then by themselves, the lowest first.
inline std::vector<std::int64_t> in_order(SortKeys keys) {
  std::ranges::make_heap(keys);
  std::ranges::sort_heap(keys);
  std::vector<std::int64_t> indices;
  indices.reserve(keys.size());
  for (const auto& key : keys) indices.push_back(key.second);
  return indices;
}

}  // namespace noughts
