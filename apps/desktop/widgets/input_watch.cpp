#include "desktop/widgets/input_watch.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QStyleHints>

namespace noughts::desktop {

InputWatch::InputWatch(QObject* parent) : QObject(parent) {
  QCoreApplication::instance()->installEventFilter(this);
}

QString InputWatch::clipboard_text() { return QGuiApplication::clipboard()->text(); }

bool InputWatch::eventFilter(QObject* watched, QEvent* event) {
  const bool is_key = event->type() == QEvent::KeyPress;
  const bool is_press =
      event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
  if (!watched->isWindowType() || (!is_key && !is_press)) return false;
  if (is_key != is_using_keyboard_) {
    is_using_keyboard_ = is_key;
    Q_EMIT changed();
  }
  return is_press && is_stray(*static_cast<QMouseEvent*>(event));
}

bool InputWatch::is_stray(const QMouseEvent& press) {
  const QStyleHints& hints = *QGuiApplication::styleHints();
  const bool is_second_click =
      press.timestamp() - last_time_ < static_cast<quint64>(hints.mouseDoubleClickInterval()) &&
      (press.position() - last_place_).manhattanLength() < hints.startDragDistance();
  if (is_second_click && has_scene_changed_) return true;
  has_scene_changed_ = false;
  last_time_ = press.timestamp();
  last_place_ = press.position();
  return false;
}

}  // namespace noughts::desktop
