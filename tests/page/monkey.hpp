#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "board/random.hpp"
#include "page/tab.hpp"

namespace noughts::test {

/// Uses two tabs of one browser at random, and plays a slow worker and a fickle server for them.
class Monkey {
 public:
  explicit Monkey(std::uint64_t seed);

  /// Returns the tab that it used.
  Tab& step();
  const Browser& browser() const { return browser_; }
  /// What it has done, a line for each step.
  const std::string& trail() const { return trail_; }

 private:
  struct Seen {
    std::unique_ptr<Tab> tab{};
    /// These may be long out of date.
    Json last_act{};
    Json last_errand{};
  };

  int below(std::size_t bound) { return random_.below(static_cast<int>(bound)); }
  auto one_of(const auto& items) { return items[static_cast<std::size_t>(below(items.size()))]; }
  void note(const std::string& deed) { trail_ += deed + '\n'; }

  std::string some_route();
  std::string some_cell(const Json& board);
  std::string value_for(const Json& control);
  void use(Seen& seen, const Json& control);
  void answer(Tab& tab, const Json& errand);
  void keep_downloads(const Tab& tab);

  Random random_;
  int wanderlust_;  ///< In percent. Only a monkey that stays sees a series out.
  Browser browser_;
  std::array<Seen, 2> tabs_;
  std::size_t in_front_ = 0;
  std::vector<std::string> files_;
  std::string trail_;
};

}  // namespace noughts::test
