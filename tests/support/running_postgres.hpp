#pragma once

#include <optional>
#include <string>

#include "support/helpers.hpp"
#include "support/process.hpp"

namespace noughts::test {

/// A new PostgreSQL cluster, reached through a socket in a folder of its own.
class RunningPostgres {
 public:
  RunningPostgres();
  RunningPostgres(const RunningPostgres&) = delete;
  RunningPostgres& operator=(const RunningPostgres&) = delete;
  ~RunningPostgres();

  std::string url() const;
  /// What psql prints for these statements. Throws if one fails.
  std::string query(const std::string& statements) const;

  /// Stops it with no checkpoint, so that the next start must recover.
  void crash();
  void start();

 private:
  TempFolder folder_;
  std::optional<Process> process_;
};

}  // namespace noughts::test
