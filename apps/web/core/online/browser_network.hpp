#pragma once

#include <string>
#include <string_view>

#include "app/online/network.hpp"

namespace noughts::app {

/// Online play on the server that the page came from. A game's route is its id.
class BrowserNetwork final : public Network {
 public:
  std::unique_ptr<Doorway> doorway(Host& host) override;
  std::unique_ptr<Venue> venue(Host& host) override;
  std::unique_ptr<Screen> game_screen(Host& host, std::string_view route) override;
};

/// The id in a link, or in what a chat program has left of one. Empty if there is none.
std::string find_id(std::string_view link);

}  // namespace noughts::app
