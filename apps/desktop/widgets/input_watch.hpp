#pragma once

#include <QObject>
#include <QPointF>

#include <QtQml/qqmlregistration.h>

class QMouseEvent;

namespace noughts::desktop {

/// Sees every key and click before the window does.
class InputWatch : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_SINGLETON
  /// Whether a key came more recently than a click, so that the focus should show.
  Q_PROPERTY(bool usingKeyboard MEMBER is_using_keyboard_ NOTIFY changed)

 public:
  explicit InputWatch(QObject* parent = nullptr);

  /// Something else is now under the pointer, and the rest of a double click must not reach it.
  Q_INVOKABLE void scene_changed() { has_scene_changed_ = true; }
  /// For Ctrl+V where no field is being typed in.
  Q_INVOKABLE static QString clipboard_text();

 Q_SIGNALS:
  void changed();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  bool is_stray(const QMouseEvent& press);

  bool is_using_keyboard_ = false;
  bool has_scene_changed_ = false;
  QPointF last_place_;
  quint64 last_time_ = 0;
};

}  // namespace noughts::desktop
