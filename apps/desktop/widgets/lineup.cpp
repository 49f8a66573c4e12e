#include "desktop/widgets/lineup.hpp"

#include <algorithm>
#include <cmath>

namespace noughts::desktop {
namespace {

double own_width(const QQuickItem* item) { return std::ceil(item->implicitWidth()); }

double own_height(const QList<QQuickItem*>& row) {
  double height = 0;
  for (const QQuickItem* item : row) height = std::max(height, std::ceil(item->implicitHeight()));
  return height;
}

double gaps(qsizetype count, double spacing) {
  return spacing * static_cast<double>(std::max<qsizetype>(count - 1, 0));
}

double own_width(const QList<QQuickItem*>& row, double spacing) {
  double width = gaps(row.size(), spacing);
  for (const QQuickItem* item : row) width += own_width(item);
  return width;
}

}  // namespace

Lineup::Lineup(QQuickItem* parent) : QQuickItem(parent) {
  connect(this, &Lineup::restyled, this, &QQuickItem::polish);
}

void Lineup::arrange(const QVariantList& children) {
  const QQuickItem* previous = nullptr;
  for (const QVariant& child : children) {
    auto* item = qobject_cast<QQuickItem*>(child.value<QObject*>());
    if (previous != nullptr) item->stackAfter(previous);
    previous = item;
  }
  polish();
}

void Lineup::itemChange(ItemChange change, const ItemChangeData& data) {
  if (change == ItemChildAddedChange) {
    for (const auto signal : {&QQuickItem::implicitWidthChanged, &QQuickItem::implicitHeightChanged,
                              &QQuickItem::visibleChanged})
      connect(data.item, signal, this, &QQuickItem::polish);
    polish();
  } else if (change == ItemChildRemovedChange) {
    data.item->disconnect(this);
    polish();
  }
  QQuickItem::itemChange(change, data);
}

void Lineup::geometryChange(const QRectF& now, const QRectF& before) {
  QQuickItem::geometryChange(now, before);
  if (now.size() != before.size()) polish();
}

void Lineup::updatePolish() {
  // Out of sight, no child is visible. It keeps its size, which may decide whether it shows.
  if (!isVisible()) return;
  const QList<Row> all = rows();
  double widest = 0;
  for (const Row& row : all) {
    place_across(row);
    widest = shares_.isEmpty() ? widest + own_width(row, spacing_) + (widest > 0 ? spacing_ : 0)
                               : std::max(widest, own_width(row, spacing_));
  }
  setImplicitWidth(widest);
  place_down(all);
}

QList<Lineup::Row> Lineup::rows() const {
  QList<Row> all;
  for (QQuickItem* item : childItems()) {
    if (!item->isVisible() || item->inherits("QQuickRepeater")) continue;
    const auto is_full = [&](const Row& row) {
      return shares_.isEmpty() ? own_width(row, spacing_) + spacing_ + own_width(item) > width()
                               : row.size() == shares_.size();
    };
    if (all.isEmpty() || is_full(all.last())) all.emplace_back();
    all.last() << item;
  }
  return all;
}

void Lineup::place_across(const Row& row) const {
  const bool flows = shares_.isEmpty();
  const qsizetype columns = flows ? row.size() : shares_.size();
  const auto share = [&](qsizetype column) {
    return flows ? static_cast<double>(fills_) : shares_[column];
  };
  const auto least = [&](qsizetype column) {
    const bool has_its_own = column < row.size() && (flows || share(column) == 0);
    return has_its_own ? std::min(own_width(row[column]), width()) : 0;
  };
  double spare = width() - gaps(columns, spacing_);
  double all_shares = 0;
  for (qsizetype column = 0; column < columns; ++column) {
    spare -= least(column);
    all_shares += share(column);
  }
  const double each = all_shares > 0 ? std::max(spare, 0.0) / all_shares : 0;
  double left = 0;
  for (qsizetype column = 0; column < row.size(); ++column) {
    const double right = left + least(column) + (each * share(column));
    row[column]->setX(std::round(left));
    row[column]->setWidth(std::round(right) - std::round(left));
    left = right + spacing_;
  }
}

void Lineup::place_down(const QList<Row>& rows) {
  const auto grows = [&](const Row& row) {
    return stretches_ || row.first()->property("grows").toBool();
  };
  double needed = gaps(rows.size(), spacing_);
  for (const Row& row : rows) needed += own_height(row);
  setImplicitHeight(needed);
  const auto growing = static_cast<double>(std::ranges::count_if(rows, grows));
  const double each = growing > 0 ? std::max(height() - needed, 0.0) / growing : 0;
  double top = 0;
  for (const Row& row : rows) {
    const double bottom = top + own_height(row) + (grows(row) ? each : 0);
    const double room = std::round(bottom) - std::round(top);
    for (QQuickItem* item : row) {
      item->setHeight(standing_ < 0 ? room : std::ceil(item->implicitHeight()));
      item->setY(std::round(top + ((room - item->height()) * std::max(standing_, 0.0))));
    }
    top = bottom + spacing_;
  }
}

}  // namespace noughts::desktop
