#pragma once

#include <QVariantList>
#include <optional>
#include <string>

#include "desktop/host.hpp"
#include "desktop/widgets/paged_list.hpp"
#include "store/store.hpp"

namespace noughts::desktop {

/// Who is signed in, the ranking, and the profile that is being looked at.
class Players : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  Q_PROPERTY(QString current READ current NOTIFY changed)
  Q_PROPERTY(QString currentPoints READ current_points NOTIFY changed)
  /// Whoever was signed in last, in this run or an earlier one.
  Q_PROPERTY(QString last READ last NOTIFY changed)
  Q_PROPERTY(noughts::desktop::PagedList* ranking READ ranking_list CONSTANT)
  Q_PROPERTY(QString selected READ selected WRITE select NOTIFY changed)
  Q_PROPERTY(QString selectedPoints READ selected_points NOTIFY changed)
  /// For each opponent: its name, the wins, the draws and the losses.
  Q_PROPERTY(QVariantList tallies READ tallies NOTIFY changed)
  Q_PROPERTY(QString deletionQuestion READ deletion_question NOTIFY changed)

 public:
  explicit Players(Host& host);

  const std::string& name() const { return current_; }
  QString current() const { return QString::fromStdString(current_); }
  QString current_points() const { return points_of(current_); }
  QString last() const { return QString::fromStdString(host_->setting("player")); }
  PagedList* ranking_list() { return &ranking_; }
  QString selected() const { return QString::fromStdString(selected_); }
  void select(const QString& name);
  QString selected_points() const { return points_of(selected_); }
  QVariantList tallies() const;
  QString deletion_question() const;

  /// These two return what is wrong with the nickname, or nothing.
  Q_INVOKABLE QString sign_in(const QString& nickname);
  Q_INVOKABLE QString rename_selected(const QString& nickname);
  Q_INVOKABLE void delete_selected();
  /// An empty `encoding` means "detect it".
  Q_INVOKABLE void import_file(const QUrl& file, const QString& encoding);
  Q_INVOKABLE void export_file(const QUrl& file);
  Q_INVOKABLE void refresh();

 Q_SIGNALS:
  void changed();

 private:
  std::vector<ListEntry> fetch(std::int64_t skipped, int count) const;
  std::optional<Profile> profile_of(const std::string& name) const;
  QString points_of(const std::string& name) const;
  void become(const std::string& name);

  Host* host_;
  PagedList ranking_;
  std::string current_;
  std::string selected_;
};

}  // namespace noughts::desktop
