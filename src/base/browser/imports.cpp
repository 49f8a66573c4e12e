#include "base/browser/imports.hpp"

namespace noughts::browser {
namespace imported {

/// Returns the size of the answer, or -1 if there is none.
[[clang::import_module("page"), clang::import_name("call")]] int call(
    const char* name, std::size_t name_size, const char* bytes, std::size_t size,
    const char* option, std::size_t option_size);
[[clang::import_module("page"), clang::import_name("takeAnswer")]] void take_answer(char* place);

}  // namespace imported

std::optional<std::string> call(std::string_view name, std::string_view bytes,
                                std::string_view option) {
  const int size = imported::call(name.data(), name.size(), bytes.data(), bytes.size(),
                                  option.data(), option.size());
  if (size < 0) return std::nullopt;
  std::string answer(static_cast<std::size_t>(size), '\0');
  imported::take_answer(answer.data());
  return answer;
}

}  // namespace noughts::browser
