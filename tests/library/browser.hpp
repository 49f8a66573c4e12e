#pragma once

#include <array>

#include "library/with_library.hpp"

namespace noughts::test {

/// Two tabs and their storage. As in the page, a command first takes in what the other tab wrote.
class Browser {
 public:
  auto in_tab(std::size_t index, const auto& command) {
    RowLibrary& tab = tabs_.at(index);
    EXPECT_TRUE(tab.load(std::exchange(news_.at(index), {})));
    auto result = command(tab);
    if (is_full) return result;
    for (const auto& [key, text] : tab.unsaved_rows())
      stored[key] = news_.at(1 - index)[key] = text;
    tab.note_saved();
    return result;
  }

  Rows stored;
  bool is_full = false;

 private:
  std::array<RowLibrary, 2> tabs_{RowLibrary(library_clock), RowLibrary(library_clock)};
  std::array<Rows, 2> news_;
};

}  // namespace noughts::test
