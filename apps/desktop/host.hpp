#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <QString>
#include <QTimer>
#include <QUrl>
#include <filesystem>
#include <vector>

#include "platform/environment.hpp"
#include "store/settings.hpp"
#include "store/store.hpp"
#include "text/language.hpp"

namespace noughts::desktop {

/// What every part of the app works with: the data, the settings, the language, and a way to tell
/// the user that something went wrong.
class Host : public QObject {
  Q_OBJECT

 public:
  Host();

  const Folders& folders() const { return folders_; }
  Store& store() { return store_; }
  Settings& settings() { return settings_; }

  const Language& language() const { return language_; }
  void set_language(const Language& language);
  QString words(const Message& text) const { return QString::fromStdString(language_(text)); }
  QString words(const std::vector<Message>& sentences) const;
  /// The error, or nothing.
  QString problem_of(const auto& result) const {
    return result ? QString() : words(result.error());
  }

  /// Empty if it is not set.
  std::string setting(const char* key) const { return settings_.get(key).value_or(""); }
  void keep(const char* key, const std::string& value);

  /// What stands in the notice bar until it is dismissed.
  const std::vector<Message>& notices() const { return notices_; }
  void tell(const Message& notice);
  void dismiss_notices();

  /// Tells the error, if there is one. Returns whether there was none.
  bool succeeded(const auto& result) {
    for (const Message& notice : store_.take_notices()) tell(notice);
    if (!result) tell(result.error());
    return result.has_value();
  }

  void write_file(const QUrl& file, const Result<std::string>& contents);

 Q_SIGNALS:
  void language_changed();
  void notices_changed();
  /// This program or another has changed names, points or games.
  void data_changed();

 private:
  void watch_data();

  Folders folders_ = find_folders();
  Settings settings_{folders_.settings};
  Store store_{folders_.data};
  Language language_;
  std::vector<Message> notices_;
  QFileSystemWatcher watcher_;
  QTimer settled_;
};

std::filesystem::path path_of(const QUrl& file);
/// None if the user has named none.
std::optional<std::string> encoding_of(const QString& name);

}  // namespace noughts::desktop
