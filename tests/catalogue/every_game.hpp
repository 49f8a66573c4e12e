#pragma once

#include <gmock/gmock.h>

#include "support/helpers.hpp"
#include "support/positions.hpp"

namespace noughts::test {

/// Its tests run once for each entry of the catalogue, so a new game gets them all.
class EveryEntry : public testing::TestWithParam<std::string_view> {
 protected:
  static const CatalogueEntry& entry() {
    return *std::ranges::find(catalogue, GetParam(), &CatalogueEntry::name);
  }
  static Ruleset rules() { return entry().rules; }

  static Record whole_game(std::uint64_t seed) {
    return random_record(rules(), seed, static_cast<std::size_t>(size_of(rules()).area()));
  }
};

}  // namespace noughts::test
