#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "service/journal.hpp"
#include "service/referee.hpp"
#include "service/thinkers.hpp"
#include "service/views.hpp"

namespace noughts::service {

struct Settings {
  Limits limits{};
  Address address{};
  unsigned thinkers = 1;
  /// For what the operator should know.
  std::function<void(const Message&)> log{};
};

/// What this server has done since it started, and holds now.
struct Counts {
  std::int64_t games_opened = 0;
  std::int64_t moves = 0;
  std::int64_t commits = 0;
  std::int64_t conflicts = 0;
  std::int64_t writes_under_way = 0;
  std::int64_t computers_thinking = 0;
  std::int64_t weight_in_memory = 0;
};

/// What all the games on one server share.
class House {
 public:
  /// `listener` hears of a pulse or an outage after the house has taken note of it.
  House(std::unique_ptr<Database> database, Settings settings, const Post& post,
        const Journal::Listener& listener);

  const Settings& settings() const { return settings_; }
  const Limits& limits() const { return settings_.limits; }
  bool is_shared() const { return is_shared_; }
  const Pulse& pulse() const { return pulse_; }
  /// The database's clock, which stands still soon after the pulses stop.
  Time now() const;

  /// Why nothing can be done just now.
  std::optional<Fault> trouble() const;
  void stop() { is_stopping_ = true; }

  /// Gives `done` the outcome, or the fault that a player is told.
  void write(Write write, std::function<void(OrFault<Written>)> done);
  NewRoom prepare(const Opening& opening) const;

  Counts& counts() { return counts_; }
  const Counts& counts() const { return counts_; }
  Journal& journal() { return journal_; }
  Thinkers& thinkers() { return thinkers_; }

 private:
  Journal::Listener noting(const Journal::Listener& listener);

  Settings settings_;
  bool is_shared_;
  Pulse pulse_;
  std::chrono::steady_clock::time_point pulse_taken_ = std::chrono::steady_clock::now();
  bool is_away_ = false;
  bool is_stopping_ = false;
  Counts counts_;
  Journal journal_;
  Thinkers thinkers_;
};

Fault database_away();
Fault server_full();
Fault no_such_game();

}  // namespace noughts::service
