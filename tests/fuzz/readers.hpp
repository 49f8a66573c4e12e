#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace noughts::test {

/// One reader of other people's input, for libFuzzer and for the seeded tests alike.
struct Reader {
  std::string_view name;
  /// Returns whether the input was accepted. Throws unless a refusal is safe to show, and what was
  /// accepted survives being written and read again.
  bool (*check)(std::string_view input);
  std::vector<std::string> examples;
};

std::vector<Reader> online_readers();
const std::vector<Reader>& all_readers();

}  // namespace noughts::test
