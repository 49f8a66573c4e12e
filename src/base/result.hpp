#pragma once

#include <utility>

#include <tl/expected.hpp>

#include "base/message.hpp"

namespace noughts {

/// A value, or the message that says why there is none.
template <class T = void>
using Result = tl::expected<T, Message>;

inline tl::unexpected<Message> failure(Message cause) {
  return tl::unexpected<Message>(std::move(cause));
}

template <class... Arguments>
tl::unexpected<Message> failure(const char* pattern, const Arguments&... arguments) {
  return failure(message(pattern, arguments...));
}

}  // namespace noughts
