#include "desktop/widgets/paged_list.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace noughts::desktop {
namespace {

constexpr int page_length = 40;

constexpr std::array roles{std::pair{"key", &ListEntry::key}, std::pair{"label", &ListEntry::label},
                           std::pair{"title", &ListEntry::title},
                           std::pair{"detail", &ListEntry::detail},
                           std::pair{"value", &ListEntry::value}};

}  // namespace

void PagedList::refresh() {
  if (!is_in_use_) return;
  const int wanted = std::max(size() + 1, page_length);
  std::vector<ListEntry> fresh = fetch_({}, wanted);
  has_more_ = std::ssize(fresh) == wanted;
  if (has_more_ && wanted > page_length) fresh.pop_back();

  const int common = std::min(size(), static_cast<int>(fresh.size()));
  if (common < size()) {
    beginRemoveRows({}, common, size() - 1);
    entries_.resize(fresh.size());
    endRemoveRows();
  }
  if (!std::equal(entries_.begin(), entries_.end(), fresh.begin())) {
    std::copy_n(fresh.begin(), common, entries_.begin());
    Q_EMIT dataChanged(index(0), index(common - 1));
  }
  append({fresh.begin() + common, fresh.end()});
}

int PagedList::rowCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : size(); }

QVariant PagedList::data(const QModelIndex& index, int role) const {
  const int field = role - Qt::UserRole;
  if (!index.isValid() || index.row() >= size() || field < 0 || field >= std::ssize(roles))
    return {};
  return entries_[static_cast<std::size_t>(index.row())].*
         roles[static_cast<std::size_t>(field)].second;
}

QHash<int, QByteArray> PagedList::roleNames() const {
  QHash<int, QByteArray> names;
  for (int role = Qt::UserRole; const auto& field : roles) names[role++] = field.first;
  return names;
}

bool PagedList::canFetchMore(const QModelIndex& parent) const {
  return !parent.isValid() && has_more_;
}

void PagedList::fetchMore(const QModelIndex& /*parent*/) {
  is_in_use_ = true;
  std::vector<ListEntry> page = fetch_(entries_, page_length);
  has_more_ = std::ssize(page) == page_length;
  append(std::move(page));
}

void PagedList::append(std::vector<ListEntry> more) {
  if (more.empty()) return;
  beginInsertRows({}, size(), size() + static_cast<int>(more.size()) - 1);
  std::ranges::move(more, std::back_inserter(entries_));
  endInsertRows();
}

}  // namespace noughts::desktop
