#include "store/settings.hpp"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusMetaType>
#include <QDBusVariant>
#include <QDBusVirtualObject>
#include <QFileDialog>

#include "desktop/with_app.hpp"
#include "support/process.hpp"

namespace noughts::test {
namespace {

class KeptSettings : public WithApp {
 protected:
  Json look() const { return ann->report().at("look"); }
  std::string picked(std::string_view name) const {
    const Json choice = ann->control(name);
    return choice.at("options").at(choice.at("current").get<std::size_t>()).at("label");
  }
};

TEST_F(KeptSettings, ThoseOfTheFirstReleaseOpenWhole) {
  const Json released = Json::parse(R"({"animation": "false", "game": "gomoku",
    "invite_to": "server", "language": "pl", "o_colour": "#0b7a3b", "opponent": "defensive",
    "player": "Bożena", "server": "http://192.168.1.5:8080", "theme": "high-contrast",
    "window": "1111x777", "x_colour": "#7a2fe0", "of_a_later_release": 7})");
  reopen_with(dump(released));
  EXPECT_FALSE(ann->report().contains("notices"));
  EXPECT_EQ(ann->control("go:#players").at("label"), "Bożena");
  EXPECT_EQ(ann->control("go:#settings").at("label"), "Ustawienia");
  EXPECT_EQ(look().at("theme"), "contrast");
  EXPECT_TRUE(look().contains("isCalm"));
  EXPECT_EQ(ann->app().window_size(), QSize(1111, 777));
  ann->go("#online");
  EXPECT_EQ(ann->control("server").at("value"), "http://192.168.1.5:8080");
  ann->go("#play");
  ann->play("h8");
  const Record played = saved_games().at(0).record;
  EXPECT_EQ(played.rules, Ruleset(gomoku));
  EXPECT_EQ(played.players.x.name, "Bożena");
  EXPECT_EQ(played.players.o.computer, Bot::defensive);
  for (const auto& [key, value] : released.items()) EXPECT_EQ(settings().at(key), value);

  ann->go("#settings");
  ann->press("theme", "1");
  EXPECT_EQ(look().at("pieces").at("x").at("colour"), "#7a2fe0");
  EXPECT_EQ(look().at("pieces").at("o").at("colour"), "#0b7a3b");
}

TEST_F(KeptSettings, TheyOutliveTheAppInAFileThatTheTerminalReads) {
  ann->go("#players");
  ann->press("nickname", "{Ola}");
  ann->press("sign-in");
  ann->go("#new/ultimate");
  ann->press("start");
  ann->go("#settings");
  ann->pick("theme", "High Contrast");
  ann->press("sound");

  const Settings file(home.path());
  EXPECT_FALSE(file.problem());
  EXPECT_EQ(file.get("player"), "{Ola}");
  EXPECT_EQ(file.get("theme"), "high-contrast");
  reopen();
  ann->go("#play");
  EXPECT_THAT(ann->text(), AllOf(HasSubstr("Ultimate"), HasSubstr("{Ola}")));
  ann->go("#settings");
  EXPECT_EQ(picked("theme"), "High Contrast");
  EXPECT_FALSE(ann->control("sound").contains("isOn"));
}

TEST_F(KeptSettings, ADamagedFileIsNamedAndLeftAlone) {
  reopen_with("{oops");
  EXPECT_THAT(ann->text(), HasSubstr("settings.json is not a JSON object"));
  ann->press("dismiss");
  ann->go("#settings");
  ann->pick("theme", "Forest");
  EXPECT_EQ(look().at("theme"), "forest");
  EXPECT_THAT(ann->text(), HasSubstr("neither used nor changed"));
  EXPECT_EQ(contents(home / "settings.json"), "{oops");
}

TEST_F(KeptSettings, TheLanguageChangesAtOnceAndQtsOwnWordsWithIt) {
  ann->go("#settings");
  ann->pick("language", "Polski");
  EXPECT_EQ(ann->view().at("title"), "Ustawienia");
  EXPECT_EQ(picked("language"), "Polski");
  EXPECT_EQ(ann->app().pressed(), "language");
  EXPECT_NE(QFileDialog::tr("All Files (*)"), "All Files (*)");
  reopen();
  ann->go("#settings");
  EXPECT_EQ(ann->view().at("title"), "Ustawienia");
  ann->pick("language", "English");
  EXPECT_EQ(QFileDialog::tr("All Files (*)"), "All Files (*)");
}

TEST_F(KeptSettings, ALanguageThatAFlagPassedOverCanBePickedAgain) {
  qputenv("NOUGHTS_LANG", "en");
  reopen_with(R"({"language": "pl"})");
  qunsetenv("NOUGHTS_LANG");
  ann->go("#settings");
  EXPECT_EQ(ann->view().at("title"), "Settings");
  ann->pick("language", "Polski");
  EXPECT_EQ(ann->view().at("title"), "Ustawienia");
}

/// A desktop's settings portal that wishes for dark and for no animations.
class DarkPortal final : public QDBusVirtualObject {
 public:
  QString introspect(const QString& /*path*/) const override { return {}; }

  bool handleMessage(const QDBusMessage& question, const QDBusConnection& bus) override {
    const QMap<QString, QVariantMap> groups{
        {"org.freedesktop.appearance", {{"color-scheme", 1U}}},
        {"org.gnome.desktop.interface", {{"enable-animations", false}}}};
    return question.member() == "ReadAll" &&
           bus.send(question.createReply(QVariant::fromValue(groups)));
  }
};

TEST_F(KeptSettings, TheLookFollowsTheDesktopsWishes) {
  EXPECT_EQ(look().at("theme"), "classic");
  const std::string address = "unix:path=" + home / "bus";
  const std::string config = home.write(
      "bus.conf", "<busconfig><listen>" + address +
                      "</listen><policy context='default'><allow send_destination='*'/>"
                      "<allow receive_sender='*'/><allow own='*'/></policy></busconfig>");
  Process daemon({{"dbus-daemon", "--nofork", "--print-address", "--config-file=" + config}});
  daemon.wait_for("\n");
  qDBusRegisterMetaType<QMap<QString, QVariantMap>>();
  DarkPortal portal;
  auto bus = QDBusConnection::connectToBus(QString::fromStdString(address), "portal");
  ASSERT_TRUE(bus.registerVirtualObject("/org/freedesktop/portal/desktop", &portal));
  ASSERT_TRUE(bus.registerService("org.freedesktop.portal.Desktop"));
  qputenv("DBUS_SESSION_BUS_ADDRESS", address.c_str());
  reopen();
  qunsetenv("DBUS_SESSION_BUS_ADDRESS");
  ann->wait_until([&] { return look().at("theme") == "dark" && look().contains("isCalm"); });

  for (const auto& [key, wish, theme] :
       {std::tuple{"color-scheme", 2U, "classic"}, {"contrast", 1U, "contrast"}}) {
    auto change = QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                             "org.freedesktop.portal.Settings", "SettingChanged");
    bus.send(change << "org.freedesktop.appearance" << key
                    << QVariant::fromValue(QDBusVariant(wish)));
    ann->wait_until([&, wanted = theme] { return look().at("theme") == wanted; });
  }
  QDBusConnection::disconnectFromBus("portal");
}

}  // namespace
}  // namespace noughts::test
