#pragma once

#include <QAbstractListModel>
#include <functional>
#include <vector>

#include <QtQml/qqmlregistration.h>

namespace noughts::desktop {

struct ListEntry {
  QString key;    ///< What the app needs to find it again.
  QString label;  ///< Before the title: a place or a number.
  QString title;
  QString detail{};
  QString value{};

  bool operator==(const ListEntry&) const = default;
};

/// A list that holds only as many entries as have been scrolled to.
class PagedList : public QAbstractListModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("Its owner fills it")

 public:
  /// Returns up to `count` entries that follow those in `loaded`.
  using Fetch =
      std::function<std::vector<ListEntry>(const std::vector<ListEntry>& loaded, int count)>;

  explicit PagedList(Fetch fetch) : fetch_(std::move(fetch)) {}

  /// Reads what is loaded again, without moving a view that shows it.
  void refresh();

  int rowCount(const QModelIndex& parent) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QHash<int, QByteArray> roleNames() const override;
  bool canFetchMore(const QModelIndex& parent) const override;
  void fetchMore(const QModelIndex& parent) override;

 private:
  int size() const { return static_cast<int>(entries_.size()); }
  void append(std::vector<ListEntry> more);

  Fetch fetch_;
  std::vector<ListEntry> entries_;
  bool is_in_use_ = false;
  bool has_more_ = true;
};

}  // namespace noughts::desktop
