#pragma once

#include <optional>
#include <string>

#include "app/host.hpp"
#include "app/look.hpp"
#include "screens/board_scene.hpp"

namespace noughts::app {

/// One place in the page, with all that it remembers.
class Screen {
 public:
  explicit Screen(Host& host) : host_(&host) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// What follows the menu's address in its own. A reload comes back by it.
  virtual std::string route() const = 0;
  /// A `sheet` or a `BoardLayout`.
  virtual Node view() = 0;
  virtual std::optional<BoardScene> scene() const { return std::nullopt; }
  /// What decides its pieces, and so what its sentences call them.
  virtual Cast cast() const {
    const auto shown = scene();
    return shown ? usual_cast(host(), shown->position->rules(), shown->lead) : usual_cast(host());
  }
  /// After each command.
  virtual void poll() {}
  /// Another tab has changed the library. Returns whether the board is now another.
  virtual bool refresh() { return false; }
  /// Whether something fills the screen under the same route, as a review does.
  virtual bool is_covered() const { return false; }
  virtual void uncover() {}
  /// Whether a reload for a new version would go unnoticed.
  virtual bool is_at_rest() const { return false; }

 protected:
  Host& host() const { return *host_; }

 private:
  Host* host_;
};

}  // namespace noughts::app
