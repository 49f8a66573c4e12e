#pragma once

#include <string>
#include <string_view>

#include "app/app.hpp"
#include "library/rows/row_library.hpp"
#include "platform/environment.hpp"
#include "web/core/online/browser_network.hpp"
#include "web/core/online/courier.hpp"

namespace noughts::app {

/// The `App` in a browser. Its commands and reports are text, and carry the library's rows and the
/// tokens of seats too.
class Page {
 public:
  explicit Page(Translations translations, std::uint64_t seed = fresh_seed())
      : app_(library_, network_, std::move(translations), seed) {}

  /// The `attachment` is a chosen file.
  std::string handle(std::string_view command, std::string_view attachment = {});

 private:
  /// Returns whether the board changed under the player.
  bool load_rows(const Json& rows);
  Json report(const Rows& unsaved);

  RowLibrary library_;
  BrowserNetwork network_;
  App app_;
  Courier courier_{app_.host()};
};

}  // namespace noughts::app
