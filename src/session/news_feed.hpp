#pragma once

#include <vector>

#include "session/session.hpp"

namespace noughts {

/// Sorts a session's notices for a front end with a screen: the few lines to show by the board,
/// those to speak, and the warnings.
class NewsFeed {
 public:
  const std::vector<Message>& lines() const { return lines_; }
  /// When the person has acted, or another session begins.
  void clear() { *this = {}; }
  void refuse(const Message& reason) { lines_ = {reason}; }

  /// After a `poll` that found those `changes`. Returns the warnings.
  std::vector<Message> hear(Session& session, const Changes& changes);
  /// What to speak now, with the `status` if that has turned. While a computer thinks it waits, so
  /// that a move and its answer are spoken together.
  std::vector<Message> take_speech(const Session& session, const Message& status);

 private:
  std::vector<Message> lines_;
  std::vector<Message> unspoken_;
  bool has_turned_ = false;
};

}  // namespace noughts
