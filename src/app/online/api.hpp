#pragma once

#include <functional>
#include <string>

#include "base/result.hpp"
#include "online/protocol/refusal.hpp"

/// Requests to a server's routes.
namespace noughts::app {

using online::Answer;
using online::Refusal;
using online::Status;

using TakeAnswer = std::function<void(const Answer&)>;

struct ApiRequest {
  std::string route;   ///< Under api/, perhaps with a query.
  std::string body{};  ///< With one, it is a POST.
  std::string token{};
  std::string server{};  ///< Its URL. The page has only its own.
};

/// What `read` makes of a good answer.
template <class T>
Result<T> read_answer(const Answer& answer, Result<T> (*read)(std::string_view)) {
  if (!answer) return failure(answer.error().cause);
  return read(*answer).map_error([](const Message& /*a programmer's*/) {
    return message("The server's answer makes no sense.");
  });
}

}  // namespace noughts::app
