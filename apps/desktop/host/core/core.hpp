#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "app/app.hpp"
#include "desktop/host/core/errands.hpp"
#include "desktop/host/core_thread.hpp"
#include "desktop/host/online/desktop_network.hpp"
#include "store/settings.hpp"
#include "store/store.hpp"

namespace noughts::desktop {

/// The screens, with all that they need of this computer but a window: the data, the settings, the
/// language and time to think. It lives on the `CoreThread`.
class Core {
 public:
  Core(std::uint64_t seed, const Json& surroundings, std::function<void(const Delivery&)> deliver);

  /// A command of apps/web/bridge/protocol.js. The `attachment` is a chosen file.
  void run(const Json& command, std::string_view attachment = {});
  /// Runs an act with that file's name and contents.
  void run_on_file(Json act, const std::filesystem::path& path);
  void write_file(const std::filesystem::path& path, std::string_view contents);
  void keep(const std::string& key, const std::string& value);
  void ask_to_close();

  std::string setting(const std::string& key) const { return settings_.get(key).value_or(""); }
  Json describe(const Json& command) const { return app_.describe(command); }

 private:
  app::Host& host() { return app_.host(); }
  Json start_command(Json surroundings);
  void watch_data();
  /// Has the screen polled, and delivers what it shows then.
  void publish(Delivery delivery = {});
  void deliver(Json report, Delivery delivery);
  /// Returns whether the report that asked for it is out of date now.
  bool carry_out(const Json& effect, Delivery& delivery);
  bool store(const std::string& name, const Json& value);

  std::function<void(const Delivery&)> deliver_;
  Folders folders_ = find_folders();
  Settings settings_{folders_.settings};
  Store store_{folders_.data};
  Language language_;
  QObject mailbox_;
  DesktopNetwork network_;
  app::App app_;
  Errands errands_{[this](const Json& reply) { run(reply); }};
  Json shown_;
  QTimer waking_;
  QTimer ticking_;
  QTimer data_settling_;
  QFileSystemWatcher data_watcher_;
};

}  // namespace noughts::desktop
