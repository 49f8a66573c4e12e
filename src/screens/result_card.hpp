#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/message.hpp"
#include "records/saved_game.hpp"

namespace noughts {

/// How a game ended or, if that game decided or closed a series, how the series did.
struct ResultCard {
  /// For the people at this screen.
  enum class Mood : std::uint8_t { win, loss, neither };

  std::optional<Mark> winner{};
  Mood mood = Mood::neither;
  Message headline{};
  std::vector<Message> details{};
};

/// `is_here` for the people at this screen: one, both, or for a spectator none.
ResultCard result_card(const SavedGame& saved, PerMark<bool> is_here);

enum class Pip : std::uint8_t { won, drawn, lost, open };

/// One for each game of the series, sorted, since the standings do not keep their order.
std::vector<Pip> series_pips(const Series& standings, Seat seat);

}  // namespace noughts
