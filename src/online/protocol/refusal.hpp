#pragma once

#include <string>

#include "base/result.hpp"
#include "online/protocol/vocabulary.hpp"

namespace noughts::online {

/// The server's refusal. Its status is 0 if nothing answered, or only a proxy or another program.
struct Refusal {
  int status = 0;
  Message cause;

  bool is(Status kind) const { return status == static_cast<int>(kind); }
  /// The server knows no such game or seat.
  bool is_gone() const { return is(Status::not_found) || is(Status::no_seat); }
};

/// The body of a good answer to a request.
using Answer = tl::expected<std::string, Refusal>;

inline bool is_refused(const Answer& answer, Status kind) {
  return !answer && answer.error().is(kind);
}

}  // namespace noughts::online
