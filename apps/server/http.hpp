#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

/// HTTP as plain values, so that one file alone needs Beast, which is slow to compile.
namespace noughts::server {

struct Request {
  std::string method{};
  std::string target{};
  std::string body{};
  std::string peer{};  ///< The address at the other end.
  bool wants_socket = false;

  // Headers.
  std::string host{};
  std::string origin{};
  std::string authorization{};
  std::string accept{};
  std::string accept_language{};
  std::string forwarded_for{};
  std::string if_none_match{};
};

struct Response {
  int status = 200;
  std::string body{};
  const char* content_type = "application/json";
  const char* cache_control = "no-store";
  std::vector<std::pair<const char*, std::string>> headers{};
};

using Respond = std::function<void(Response)>;

}  // namespace noughts::server
