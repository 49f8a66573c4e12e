#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "online/protocol/view.hpp"
#include "online/service/referee.hpp"

/// What a player, or a spectator with no seat, may see of a room.
namespace noughts::service {

/// How friends get to this server.
struct Address {
  std::string base;  ///< With no slash at its end.
  online::Reach reach = online::Reach::computer;

  std::string link_to(const std::string& id) const { return base + '/' + id; }
};

online::View view_of(const Referee& referee, std::optional<Seat> viewer, const Address& address);

/// For someone who has the first `ply` moves right.
online::Update update_of(const Referee& referee, std::optional<Seat> viewer, std::size_t ply);

}  // namespace noughts::service
