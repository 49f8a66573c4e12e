#pragma once

#include <QObject>

class QDBusVariant;

namespace noughts::desktop {

/// What the user has asked of all their programs.
struct Appearance {
  bool is_dark = false;
  bool has_contrast = false;
  bool is_calm = false;  ///< Reduced motion.

  bool operator==(const Appearance&) const = default;
};

/// Follows the desktop's settings portal, and never waits for it. Without its word, a dark palette
/// means dark.
class AppearanceWatch : public QObject {
  Q_OBJECT

 public:
  AppearanceWatch();

  Appearance current() const { return current_; }

 Q_SIGNALS:
  void changed();

 private:
  Q_SLOT void take(const QString& group, const QString& key, const QDBusVariant& value);

  Appearance current_;
};

}  // namespace noughts::desktop
