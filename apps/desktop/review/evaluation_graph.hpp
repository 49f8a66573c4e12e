#pragma once

#include <QColor>
#include <QPointer>
#include <QQuickPaintedItem>

#include "desktop/review/review_view.hpp"

namespace noughts::desktop {

/// Who led after each move of a review: X above the line, and O below. A proved bar is solid, and
/// an estimate pale. A click or a drag shows that move.
class EvaluationGraph : public QQuickPaintedItem {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(noughts::desktop::ReviewView* source READ source WRITE set_source NOTIFY restyled)
  Q_PROPERTY(QColor xColour MEMBER x_colour_ NOTIFY restyled)
  Q_PROPERTY(QColor oColour MEMBER o_colour_ NOTIFY restyled)
  Q_PROPERTY(QColor ink MEMBER ink_ NOTIFY restyled)
  Q_PROPERTY(QColor cursorColour MEMBER cursor_colour_ NOTIFY restyled)

 public:
  explicit EvaluationGraph(QQuickItem* parent = nullptr);

  ReviewView* source() const { return source_; }
  void set_source(ReviewView* source);

  void paint(QPainter* painter) override;

 Q_SIGNALS:
  void restyled();

 protected:
  void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  QPointer<ReviewView> source_;
  QColor x_colour_;
  QColor o_colour_;
  QColor ink_;
  QColor cursor_colour_;
};

}  // namespace noughts::desktop
