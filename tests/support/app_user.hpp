#pragma once

#include <QString>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "json/fields.hpp"

class QLineEdit;

namespace noughts::desktop {
class App;
}

namespace noughts::test {

/// Off screen and cut off from the user's desktop, its bus and its sound. It starts only once.
void start_qt();

/// Works the desktop's `App` by its reports, with no window. A control is named by its key or its
/// label. What it cannot find, or waits a minute for, it throws for.
class AppUser {
 public:
  explicit AppUser(const std::filesystem::path& home);
  AppUser(const AppUser&) = delete;
  AppUser& operator=(const AppUser&) = delete;
  ~AppUser();

  desktop::App& app() const { return *app_; }
  Json report() const;
  Json view() const { return report().at("view"); }
  std::string route() const { return report().at("route"); }
  /// The whole report, as JSON.
  std::string text() const { return dump(report()); }
  /// All that was announced, a line each.
  const std::string& heard() const { return heard_; }
  int beckonings() const { return beckonings_; }

  /// The first that has that member. With a dialog open, only its own count. Null if there is none.
  Json find(const char* member, std::string_view value) const;
  /// Whether that control is there and enabled.
  bool offers(std::string_view name) const;
  Json control(std::string_view name) const;

  /// Each waits for the core's answer. `press` looks behind a board's button for more, too.
  void press(std::string_view name, const std::string& value = "") const;
  void pick(std::string_view name, std::string_view option) const;
  /// By links, from the menu.
  void go(const std::string& wanted) const;
  /// Waits for the turn, and then until the move is on the board.
  void play(const std::string& cell) const;
  /// Presses that button, and names the file in the dialog that opens.
  void choose_file(std::string_view name, const std::string& path) const;
  /// Of the file dialog that is open. It has the focus.
  QLineEdit& file_name_field() const;
  /// Whether the window may close at once.
  bool asks_to_close() const;
  bool may_close() const { return may_close_; }

  void wait_for(std::string_view part_of_text) const;
  void wait_until(const std::function<bool()>& condition) const;

 private:
  Json control_or_null(std::string_view name) const;

  std::unique_ptr<desktop::App> app_;
  std::string heard_;
  int beckonings_ = 0;
  bool may_close_ = false;
};

}  // namespace noughts::test
