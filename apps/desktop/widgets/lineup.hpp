#pragma once

#include <QList>
#include <QQuickItem>

namespace noughts::desktop {

/// Lays its visible children out in rows. Unlike Qt's layouts it settles widths first, so that
/// wrapped text gets its height. Spare height goes to the rows of children whose `grows` is true.
class Lineup : public QQuickItem {
  Q_OBJECT
  QML_ELEMENT
  /// For each column, its share of the spare width, or 0 for the child's own width.
  /// With no columns, each row takes as many children as fit.
  Q_PROPERTY(QList<qreal> shares MEMBER shares_ NOTIFY restyled)
  Q_PROPERTY(qreal spacing MEMBER spacing_ NOTIFY restyled)
  /// Without columns: the children of a row widen to fill it.
  Q_PROPERTY(bool fills MEMBER fills_ NOTIFY restyled)
  /// Spare height goes to all rows alike.
  Q_PROPERTY(bool stretches MEMBER stretches_ NOTIFY restyled)
  /// Where a child stands in a taller row, from 0 at the top to 1. Below 0, it takes its height.
  Q_PROPERTY(qreal standing MEMBER standing_ NOTIFY restyled)

 public:
  explicit Lineup(QQuickItem* parent = nullptr);

  /// Puts the children in this order, which is also that of the Tab key.
  Q_INVOKABLE void arrange(const QVariantList& children);

 Q_SIGNALS:
  void restyled();

 protected:
  void itemChange(ItemChange change, const ItemChangeData& data) override;
  void geometryChange(const QRectF& now, const QRectF& before) override;
  void updatePolish() override;

 private:
  using Row = QList<QQuickItem*>;

  QList<Row> rows() const;
  void place_across(const Row& row) const;
  void place_down(const QList<Row>& rows);

  QList<qreal> shares_{1};
  qreal spacing_ = 0;
  bool fills_ = false;
  bool stretches_ = false;
  qreal standing_ = -1;
};

}  // namespace noughts::desktop
