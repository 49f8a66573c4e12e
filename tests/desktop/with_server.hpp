#pragma once

#include <QQuickWindow>

#include "desktop/app.hpp"
#include "support/running_server.hpp"
#include "support/with_window.hpp"

namespace noughts::test {

/// Ann at the menu, and a real server for her to play on.
class WithServer : public WithWindow {
 protected:
  WithServer() { ui->sign_in("Ann"); }

  desktop::OnlineGame& match() const { return *ui->app().online(); }
  std::size_t moves() const { return match().game().progress().played; }
  QString address() const { return QString::fromStdString(server.url()); }
  std::string title() const { return ui->window().title().toStdString(); }
  std::string shown(const char* object) const {
    return ui->object(object).property("text").toString().toStdString();
  }

  /// Ann is X and begins. Returns the link that the window shows.
  std::string invite(const QStringList& choices = {}) const {
    ui->click("Invite a friend");
    ui->click("On a server");
    ui->fill("The server's address", address());
    for (const QString& choice : QStringList{"Which mark is yours?/X", "Who begins?/X"} + choices)
      ui->click(choice);
    ui->click("Start");
    ui->wait_for("Waiting for a friend");
    return shown("link");
  }

  void join(const std::string& link_or_code, const QString& button = "Join") const {
    ui->click("Join a game");
    ui->type(QString::fromStdString(link_or_code));
    ui->click(button);
  }

  /// Waits for her turn, and then for the server's answer.
  void move(std::string_view cell) const {
    WindowDriver::wait_until([&] { return match().takes_moves(); });
    ui->settle();
    ui->click_cells(cell);
    WindowDriver::wait_until([&] { return !match().is_busy(); });
    ui->settle();
  }

  RunningServer server{{"--claim-after", "2"}};
};

}  // namespace noughts::test
