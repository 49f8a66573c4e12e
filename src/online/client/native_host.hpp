#pragma once

#include <functional>
#include <memory>
#include <string>

#include "online/client/game_request.hpp"
#include "online/client/home_server.hpp"
#include "session/online_session.hpp"

namespace noughts::client {

/// Hosts an online session with a connection on a thread of its own, and keeps its seat in `store`.
///
/// `language` is a code, for the server's refusals. `wake` is called when there is something to
/// poll, and must only signal the owner's thread. `store` and `home` must outlive the host.
std::unique_ptr<OnlineHost> connect(Store& store, HomeServer& home, GameRequest request,
                                    std::string language, std::function<void()> wake);

/// "on example.org"
Message seat_place(const KeptSeat& seat);
/// "Gomoku as X against Ola, on example.org"
Message seat_label(const KeptSeat& seat);

}  // namespace noughts::client
