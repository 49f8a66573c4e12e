// Usage: screenshots FOLDER [--all]
// Takes the manual's pictures; with --all, every screen in every theme, language and extreme size.
#include <QCoreApplication>
#include <QDir>
#include <QQuickWindow>
#include <cstdio>
#include <exception>

#include <qtestsupport_core.h>

#include "bots/choose_move.hpp"
#include "desktop/app.hpp"
#include "records/names.hpp"
#include "support/distant_player.hpp"
#include "support/running_server.hpp"
#include "support/window_driver.hpp"

namespace noughts::test {
namespace {

struct Look {
  QString theme;
  QString language;
  QSize size;
};

QString words(const char* english) { return QCoreApplication::translate("", english); }

class Tour {
 public:
  Tour(const Look& look, std::function<void(const QString&, const QImage&)> keep)
      : keep_(std::move(keep)) {
    home_.write("dat.txt", "Ann:180\nBożena:1550\nOla:120\nWWWWWWWWWWWWWWWWWWWW:0\n");
    home_.write("settings.json",
                QString(R"({"theme": "%1", "language": "%2", "player": "Ann", "animation": false})")
                    .arg(look.theme, look.language)
                    .toStdString());
    ui_ = std::make_unique<WindowDriver>(home_.path());
    ui_->resize(look.size);
  }

  void run() {
    shoot("login");
    click("Dismiss");
    click("Sign in");
    classic_game();
    longer_game("9 in 1", "medium", 19);
    longer_game("Gomoku", "hard", 9);
    large_board();
    learn();
    shoot("menu");
    for (const char* screen : {"Ranking", "Saved games", "Settings"}) {
      click(screen);
      shoot(screen);
      click("Back");
    }
    online_game();
  }

 private:
  void click(const char* english) const { ui_->click(words(english)); }
  void wait_for(const char* english) const { ui_->wait_for(words(english).toStdString()); }

  void shoot(const QString& name) const {
    ui_->hover({1, 1});
    keep_(name.toLower().replace(' ', '-'), ui_->picture());
  }

  void play(int moves) {
    const desktop::LocalGame& match = *ui_->app().local();
    for (; moves > 0 && !match.game().is_over(); --moves) {
      const auto cell = choose_move(match.game().position(), Bot::hard, random_);
      if (cell) ui_->click_cells(cell_name(*cell));
    }
  }

  void classic_game() {
    ui_->start(words("Classic"), {words("easy"), words("Best of three")});
    ui_->app().preferences()->set_animated(true);
    play(9);
    QTest::qWait(650);
    shoot("win");
    ui_->app().preferences()->set_animated(false);
    click("Menu");
    shoot("leaving");
    click("Keep for later");
  }

  void longer_game(const char* game, const char* opponent, int moves) {
    click(game);
    click(opponent);
    shoot(QString("setup-") + game);
    click("Start");
    if (ui_->app().local()->game().setup().rules == Ruleset(gomoku)) ui_->click_cells("h8");
    play(moves);
    shoot(game);
    if (!ui_->app().local()->game().is_over()) {
      click("Hint");
      WindowDriver::wait_until(
          [&] { return !ui_->app().local()->screen().board.pointers.empty(); });
      shoot(QString("hint-") + game);
      click("Resign");
      click("Resign");
    }
    click("Review the game");
    wait_for("Try it again");
    shoot(QString("review-") + game);
    click("Analyse");
    WindowDriver::wait_until([&] { return !ui_->app().analysis()->best().isEmpty(); });
    shoot(QString("analysis-") + game);
    const bool asks = ui_->app().local()->is_under_way();
    for (int screen = 0; screen < 3; ++screen) click("Back");
    if (asks) click("Keep for later");
  }

  void learn() const {
    click("Learn");
    shoot("learn");
    ui_->click(words("Ultimate") + '/' + words("A first lesson"));
    ui_->click_cells("e6");
    shoot("lesson");
    click("Back");
    ui_->click(words("Gomoku") + '/' + words("Win in {0}").replace("{0}", "4"));
    ui_->click_cells("c3");
    shoot("puzzle");
    click("Back");
    click("Back");
  }

  void large_board() const {
    click("Custom board");
    click("Two");
    for (const char* side : {"Width", "Height"}) ui_->fill(words(side), "1000");
    shoot("setup-custom");
    click("Start");
    ui_->click_cells("sg501 sh502 sf501 se500");
    shoot("large");
    click("Back");
    click("Keep for later");
  }

  std::string invite(const RunningServer& server) const {
    for (const char* choice : {"Invite a friend", "Custom board"}) click(choice);
    shoot("invite-custom");
    for (const char* choice : {"Ultimate", "On a server", "5+3", "Best of three"}) click(choice);
    for (const char* side : {"Which mark is yours?", "Who begins?"}) ui_->click(words(side) + "/X");
    ui_->fill(words("The server's address"), QString::fromStdString(server.url()));
    shoot("invite");
    click("Start");
    wait_for("Copy the link");
    shoot("invitation");
    return server.url() + ' ' + ui_->app().online()->code().toStdString();
  }

  void online_game() {
    RunningServer server({"--public-url", "https://noughts.example"});
    DistantPlayer ola(invite(server), "Ola");
    wait_for("Offer a draw");
    const desktop::OnlineGame& match = *ui_->app().online();
    for (std::size_t ply = 0; ply < 24; ++ply) {
      const auto choice = choose_move(match.game().position(), Bot::hard, random_);
      if (!choice) throw std::logic_error("the game ended too soon");
      const std::string cell = cell_name(*choice);
      ply % 2 == 0 ? ui_->click_cells(cell) : ola.play(cell);
      WindowDriver::wait_until([&] { return match.game().progress().played > ply; });
    }
    ola.act(Action::draw);
    wait_for("Accept");
    shoot("online");
    ola.leave();
    wait_for("Claim the win");
    shoot("online-away");
    server.kill();
    wait_for("Reconnecting...");
    shoot("online-reconnecting");
    ui_->window().close();
    shoot("online-closing");
    ui_->press("Esc Esc Return");
    shoot("menu-returning");
    click("Join a game");
    ui_->type("K7M2QX");
    shoot("join");
    ui_->press("Return");
    wait_for("Try again");
    shoot("join-failed");
    server.start();
    ui_->press("Esc");
    click("Return to the game");
    ola.come_back();
    ola.act(Action::resign);
    ola.act(Action::rematch);
    WindowDriver::wait_until(
        [&] { return match.game().is_over() && match.screen().button(Action::accept) != nullptr; });
    shoot("online-over");
  }

  std::function<void(const QString&, const QImage&)> keep_;
  TempFolder home_;
  std::unique_ptr<WindowDriver> ui_;
  Random random_{3};
};

void save(const QImage& picture, const QString& path) {
  if (!picture.save(path)) throw std::runtime_error("cannot write " + path.toStdString());
}

void take_all(const QDir& folder) {
  for (const QString theme : {"classic", "forest", "high-contrast"}) {
    for (const QString language : {"en", "pl"}) {
      for (const QSize size : {QSize(780, 580), QSize(1920, 1080)}) {
        const QString prefix = QString("%1-%2-%3-").arg(size.width()).arg(theme, language);
        Tour({theme, language, size}, [&](const QString& name, const QImage& picture) {
          save(picture, folder.filePath(prefix + name + ".png"));
        }).run();
      }
    }
  }
}

void take_for_the_manual(const QDir& folder) {
  for (const auto& [theme, wanted] :
       {std::pair{"classic", QStringList{"menu", "win", "invitation", "review-gomoku"}},
        std::pair{"forest", QStringList{"9-in-1", "online"}},
        std::pair{"high-contrast", QStringList{"gomoku"}}}) {
    Tour({theme, "en", {880, 620}}, [&](const QString& name, const QImage& picture) {
      if (wanted.contains(name)) save(picture, folder.filePath("desktop-" + name + ".png"));
    }).run();
  }
}

}  // namespace
}  // namespace noughts::test

int main(int argc, char** argv) try {
  using namespace noughts::test;
  if (argc < 2) throw std::invalid_argument("usage: screenshots FOLDER [--all]");
  argc > 2 ? take_all(QDir(argv[1])) : take_for_the_manual(QDir(argv[1]));
  std::fputs(WindowDriver::take_warnings().c_str(), stderr);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n%s", error.what(),
               noughts::test::WindowDriver::take_warnings().c_str());
  return 1;
}
