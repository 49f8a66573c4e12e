// libFuzzer's entry. NOUGHTS_READER names the reader; NOUGHTS_CORPUS, a folder for its examples.
#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include "fuzz/readers.hpp"
#include "platform/environment.hpp"
#include "platform/files.hpp"

namespace {

using noughts::test::Reader;

const Reader& chosen_reader() {
  const auto& readers = noughts::test::all_readers();
  static const auto found = std::ranges::find(
      readers, noughts::environment_variable("NOUGHTS_READER").value_or(""), &Reader::name);
  if (found == readers.end()) throw std::invalid_argument("NOUGHTS_READER names no reader");
  return *found;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*words*/) {
  const auto corpus = noughts::environment_variable("NOUGHTS_CORPUS");
  if (!corpus) return 0;
  int number = 0;
  for (const std::string& example : chosen_reader().examples) {
    noughts::replace_file(*corpus + "/example-" + std::to_string(++number), example);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  chosen_reader().check({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
