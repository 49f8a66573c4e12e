#pragma once

#include <QQuickItem>
#include <QTranslator>
#include <memory>

#include "desktop/library.hpp"
#include "desktop/match.hpp"
#include "desktop/players.hpp"
#include "desktop/preferences.hpp"
#include "desktop/setup_form.hpp"

namespace noughts::desktop {

/// The one door from QML to the core.
class App : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_SINGLETON
  Q_PROPERTY(noughts::desktop::Preferences* preferences READ preferences CONSTANT)
  Q_PROPERTY(noughts::desktop::Players* players READ players CONSTANT)
  Q_PROPERTY(noughts::desktop::Match* match READ match CONSTANT)
  Q_PROPERTY(noughts::desktop::SetupForm* setup READ setup CONSTANT)
  Q_PROPERTY(noughts::desktop::Library* library READ library CONSTANT)
  Q_PROPERTY(QString notice READ notice NOTIFY notice_changed)

 public:
  explicit App(QObject* parent = nullptr);

  Host& host() { return host_; }
  Preferences* preferences() { return &preferences_; }
  Players* players() { return &players_; }
  Match* match() { return &match_; }
  SetupForm* setup() { return &setup_; }
  Library* library() { return &library_; }
  QString notice() const { return host_.words(host_.notices()); }

  Q_INVOKABLE void dismiss_notice() { host_.dismiss_notices(); }
  /// Asks a screen reader to say the item's accessible name now.
  Q_INVOKABLE static void alert(QQuickItem* item);

 Q_SIGNALS:
  void notice_changed();

 private:
  void translate_qt();

  Host host_;
  Preferences preferences_{host_};
  Players players_{host_};
  Match match_{host_};
  SetupForm setup_{host_, players_, match_};
  Library library_{host_, players_, match_};
  std::unique_ptr<QTranslator> translator_;
  QTranslator qt_translator_;  ///< For the file dialog.
};

}  // namespace noughts::desktop
