// Usage: screenshots FOLDER [--all]
// Takes the manual's pictures; with --all, every screen in every theme, language and extreme size.
#include <QCoreApplication>
#include <QDir>
#include <cstdio>
#include <exception>

#include <qtestsupport_core.h>

#include "bots/choose_move.hpp"
#include "desktop/app.hpp"
#include "records/names.hpp"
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
    unfinished("9 in 1", "medium", 19);
    unfinished("Gomoku", "hard", 9);
    large_board();
    shoot("menu");
    for (const char* screen : {"Ranking", "Saved games", "Settings"}) {
      click(screen);
      shoot(screen);
      click("Back");
    }
  }

 private:
  void click(const char* english) const { ui_->click(words(english)); }

  void shoot(const QString& name) const {
    ui_->hover({1, 1});
    keep_(name.toLower().replace(' ', '-'), ui_->picture());
  }

  void play(int moves) {
    const desktop::Match& match = *ui_->app().match();
    for (; moves > 0 && !match.is_over(); --moves) {
      const auto cell = choose_move(match.position(), Bot::hard, random_);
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

  void unfinished(const char* game, const char* opponent, int moves) {
    click(game);
    click(opponent);
    shoot(QString("setup-") + game);
    click("Start");
    if (ui_->app().match()->position().ultimate() == nullptr) ui_->click_cells("h8");
    play(moves);
    shoot(game);
    const bool asks = ui_->app().match()->is_under_way();
    click("Back");
    if (asks) click("Keep for later");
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
  for (const auto& [theme, wanted] : {std::pair{"classic", QStringList{"menu", "win"}},
                                      std::pair{"forest", QStringList{"9-in-1"}},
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
