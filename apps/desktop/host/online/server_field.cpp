#include "desktop/host/online/server_field.hpp"

#include "base/unicode.hpp"

namespace noughts::desktop {

app::Node ServerField::block(const char* submit) {
  return field("server", message("The server's address"), typed_, submit);
}

std::optional<client::Server> ServerField::read() {
  const auto server = trim(typed_.text).empty() ? failure(message("Type the server's address."))
                                                : client::parse_server(typed_.text);
  if (!typed_.accepts(server)) return std::nullopt;
  host_->keep("server", server->url());
  return *server;
}

}  // namespace noughts::desktop
