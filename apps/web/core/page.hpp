#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "app/screen.hpp"
#include "library/row_library.hpp"
#include "platform/environment.hpp"

namespace noughts::app {

/// All of the page but its drawing: a command goes in, and out come the view and the effects. Both
/// are JSON, which docs/web.md describes.
class Page {
 public:
  /// All its lots and its computers' moves follow from the `seed`.
  explicit Page(Translations translations, std::uint64_t seed = fresh_seed())
      : translations_(std::move(translations)), host_(library_, seed) {}

  /// The `attachment` is a chosen file.
  std::string handle(std::string_view command, std::string_view attachment = {});

 private:
  void obey(const Fields& command, const Json& whole);
  void note_surroundings(const Fields& told);
  /// Returns whether the board changed under the player.
  bool load_rows(const Json& rows);
  void pass_on(const Fields& reply);
  /// Makes the changes of screen that were asked for.
  void settle();
  Json describe_cells(const Fields& command) const;
  Json report(bool with_rows);

  Translations translations_;
  RowLibrary library_;
  Host host_;
  std::unique_ptr<Screen> screen_;
  /// Counts the screens, so that a tap on one that has gone does nothing.
  std::int64_t visit_ = 0;
  Handlers handlers_;
};

}  // namespace noughts::app
