#include "desktop/ranking/players.hpp"

#include "store/store.hpp"
#include "text/descriptions.hpp"

namespace noughts::desktop {

Players::Players(Host& host)
    : host_(&host),
      ranking_([this](const auto& loaded, int count) { return fetch(std::ssize(loaded), count); }) {
  connect(host_, &Host::data_changed, this, &Players::refresh);
  connect(host_, &Host::language_changed, this, &Players::changed);
}

void Players::select(const QString& name) {
  selected_ = name.toStdString();
  Q_EMIT changed();
}

QVariantList Players::tallies() const {
  QVariantList rows;
  for (const Tally& tally : profile_of(selected_).value_or(Profile{}).tallies) {
    rows << QVariant(QStringList{host_->words(player_title(tally.opponent)),
                                 QString::number(tally.wins), QString::number(tally.draws),
                                 QString::number(tally.losses)});
  }
  return rows;
}

QString Players::deletion_question() const {
  return host_->words(profile_deletion_question(selected_));
}

QString Players::sign_in(const QString& nickname) {
  const auto name = parse_nickname(nickname.toStdString());
  if (!name) return host_->words(name.error());
  // A disk that cannot be written is told of, but keeps nobody from playing.
  host_->succeeded(host_->store().enrol(*name));
  become(*name);
  refresh();
  return {};
}

QString Players::rename_selected(const QString& nickname) {
  const auto name = parse_nickname(nickname.toStdString());
  const auto renamed = name.and_then(
      [&](const std::string& valid) { return host_->store().rename_profile(selected_, valid); });
  if (!renamed) return host_->words(renamed.error());
  if (current_ == selected_) become(*name);
  selected_ = *name;
  refresh();
  return {};
}

void Players::delete_selected() {
  if (!host_->succeeded(host_->store().delete_profile(selected_))) return;
  if (current_ == selected_) become("");
  selected_ = current_;
  refresh();
}

void Players::import_file(const QUrl& file, const QString& encoding) {
  const auto report = host_->store().import_score_file(path_of(file), encoding_of(encoding));
  if (!host_->succeeded(report)) return;
  for (const Message& notice : report->notices) host_->tell(notice);
  host_->tell(report->summary);
  refresh();
}

void Players::export_file(const QUrl& file) {
  host_->write_file(file, host_->store().ranking().map(write_scores));
}

void Players::refresh() {
  ranking_.refresh();
  Q_EMIT changed();
}

std::vector<ListEntry> Players::fetch(std::int64_t skipped, int count) const {
  const auto scores = host_->store().ranking(count, skipped);
  if (!host_->succeeded(scores)) return {};
  std::vector<ListEntry> entries;
  for (const Score& score : *scores) {
    const QString name = QString::fromStdString(score.name);
    entries.push_back({.key = name,
                       .label = QString::number(++skipped),
                       .title = name,
                       .value = QString::number(score.points)});
  }
  return entries;
}

std::optional<Profile> Players::profile_of(const std::string& name) const {
  if (name.empty()) return std::nullopt;
  auto profile = host_->store().find_profile(name);
  return profile ? std::optional(std::move(*profile)) : std::nullopt;
}

QString Players::points_of(const std::string& name) const {
  const auto profile = profile_of(name);
  return profile ? host_->words(points_label(profile->score.points)) : QString();
}

void Players::become(const std::string& name) {
  current_ = name;
  host_->keep("player", name);
}

}  // namespace noughts::desktop
