#pragma once

#include <ctime>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>

/// What another process has used.
namespace noughts::test {

inline double status_field(const std::filesystem::path& status, const std::string& name) {
  std::ifstream lines(status);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(name)) return std::stod(line.substr(name.size()));
  }
  throw std::runtime_error("no " + name);
}

inline double peak_megabytes(pid_t process) {
  return status_field("/proc/" + std::to_string(process) + "/status", "VmHWM:") / 1024;
}

/// In user and system mode, by all its threads.
inline double cpu_seconds(pid_t process) {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) {
    throw std::runtime_error("the process has gone");
  }
  return static_cast<double>(used.tv_sec) + (static_cast<double>(used.tv_nsec) / 1e9);
}

}  // namespace noughts::test
