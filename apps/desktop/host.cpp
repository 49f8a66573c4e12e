#include "desktop/host.hpp"

#include <QFile>
#include <algorithm>

#include "platform/files.hpp"

namespace noughts::desktop {

Host::Host() {
  if (const auto& problem = settings_.problem()) tell(*problem);
  const auto choice = choose_language(folders_, std::nullopt, settings_.get("language"));
  if (succeeded(choice)) {
    language_ = choice->language;
    if (const auto& warning = choice->warning) tell(*warning);
  }
  watch_data();
}

void Host::set_language(const Language& language) {
  language_ = language;
  keep("language", language.code());
  Q_EMIT language_changed();
}

QString Host::words(const std::vector<Message>& sentences) const {
  QStringList parts;
  for (const Message& sentence : sentences) parts << words(sentence);
  return parts.join(' ');
}

void Host::keep(const char* key, const std::string& value) {
  if (settings_.get(key) != value) succeeded(settings_.set(key, value));
}

void Host::tell(const Message& notice) {
  constexpr std::size_t most_notices = 4;
  if (std::ranges::find(notices_, notice) != notices_.end()) return;
  if (notices_.size() == most_notices) notices_.erase(notices_.begin());
  notices_.push_back(notice);
  Q_EMIT notices_changed();
}

void Host::dismiss_notices() {
  notices_.clear();
  Q_EMIT notices_changed();
}

void Host::write_file(const QUrl& file, const Result<std::string>& contents) {
  if (succeeded(contents) && succeeded(replace_file(path_of(file), *contents))) {
    tell(message("Written to {0}.", path_of(file).string()));
  }
}

void Host::watch_data() {
  // Every commit creates and removes a journal in the folder. Many in a row count as one.
  settled_.setSingleShot(true);
  settled_.setInterval(150);
  connect(&settled_, &QTimer::timeout, this, &Host::data_changed);
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
    if (!settled_.isActive()) settled_.start();
  });
  // If the folder cannot be made, the store will say why.
  if (make_folder(folders_.data)) watcher_.addPath(QFile::decodeName(folders_.data.c_str()));
}

std::filesystem::path path_of(const QUrl& file) {
  return QFile::encodeName(file.toLocalFile()).toStdString();
}

std::optional<std::string> encoding_of(const QString& name) {
  return name.isEmpty() ? std::nullopt : std::optional(name.toStdString());
}

}  // namespace noughts::desktop
