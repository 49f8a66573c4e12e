#include "desktop/host/system/appearance.hpp"

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusVariant>
#include <QGuiApplication>
#include <QPalette>

namespace noughts::desktop {
namespace {

constexpr const char* portal = "org.freedesktop.portal.Desktop";
constexpr const char* portal_path = "/org/freedesktop/portal/desktop";
constexpr const char* portal_settings = "org.freedesktop.portal.Settings";
constexpr const char* common_group = "org.freedesktop.appearance";
/// GNOME told of reduced motion long before the common group did.
constexpr const char* gnome_group = "org.gnome.desktop.interface";

bool is_palette_dark() {
  const QPalette palette = QGuiApplication::palette();
  return palette.window().color().lightness() < palette.windowText().color().lightness();
}

}  // namespace

AppearanceWatch::AppearanceWatch() : current_{.is_dark = is_palette_dark()} {
  // Without an address, the library would start a bus of its own.
  if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) return;
  QDBusConnection bus = QDBusConnection::sessionBus();
  // The slot is found by the names of its types.
  qRegisterMetaType<QDBusVariant>();
  // Naming the sender would make Qt wait for the bus.
  bus.connect({}, portal_path, portal_settings, "SettingChanged", this,
              SLOT(take(QString, QString, QDBusVariant)));
  auto question = QDBusMessage::createMethodCall(portal, portal_path, portal_settings, "ReadAll");
  question << QStringList{common_group, gnome_group};
  auto* call = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
  connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
    if (call->reply().signature() != "a{sa{sv}}") return;
    const auto groups = qdbus_cast<QMap<QString, QVariantMap>>(call->reply().arguments().first());
    for (const auto& [group, values] : groups.asKeyValueRange()) {
      for (const auto& [key, value] : values.asKeyValueRange())
        take(group, key, QDBusVariant(value));
    }
  });
}

void AppearanceWatch::take(const QString& group, const QString& key, const QDBusVariant& value) {
  const Appearance before = current_;
  // 0 is no wish, and 1 is the wish that the key names.
  const uint wish = value.variant().toUInt();
  if (group == common_group) {
    if (key == "color-scheme") current_.is_dark = wish == 0 ? is_palette_dark() : wish == 1;
    if (key == "contrast") current_.has_contrast = wish == 1;
    if (key == "reduced-motion") current_.is_calm = wish == 1;
  } else if (group == gnome_group && key == "enable-animations") {
    current_.is_calm = !value.variant().toBool();
  }
  if (current_ != before) Q_EMIT changed();
}

}  // namespace noughts::desktop
