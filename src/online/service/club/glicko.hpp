#pragma once

#include <span>

#include "online/protocol/club.hpp"

/// Mark Glickman's Glicko-2 rating system, with tau 0.5.
namespace noughts::service::club {

struct Rating {
  double rating = online::first_rating;
  double deviation = 350;
  double volatility = 0.06;
};

struct RatedGame {
  Rating opponent;
  double score = 0;  ///< 1 for a win, 0.5 for a draw and 0 for a loss.
};

/// After a rating period of at least one game.
Rating rate(const Rating& player, std::span<const RatedGame> games);

}  // namespace noughts::service::club
