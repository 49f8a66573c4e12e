#include <QApplication>
#include <QMessageBox>
#include <QQuickWindow>
#include <QTimer>

#include <qtestmouse.h>

#include "store/store.hpp"
#include "support/with_window.hpp"

namespace noughts::test {
namespace {

using Login = WithWindow;
using Screens = WithWindow;

TEST_F(Login, OpensTheMenuOnlyForAValidNickname) {
  for (const auto& [name, cause] : {std::pair{" ", "at least one character"},
                                    {"a:b", "cannot contain ':'"},
                                    {"abcdefghijklmnopqrstu", "at most 20"}}) {
    ui->fill("Your nickname", name);
    ui->click("Sign in");
    EXPECT_THAT(ui->text(), AllOf(HasSubstr(cause), Not(HasSubstr("Play now"))));
  }
  ui->fill("Your nickname", " <b>Żuk</b> ");
  ui->press("Return");
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("\n<b>Żuk</b>\n0 points\n"), HasSubstr("Play now")));
}

TEST_F(Login, TheLastPlayerReachesTheirLastGameInTwoClicks) {
  play("Gomoku", "defensive");
  reopen();
  ui->click("Sign in");
  ui->click("Play now");
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("Gomoku\n"), HasSubstr("Ann (X) to move."),
                                HasSubstr("Computer (defensive)")));
}

TEST_F(Login, ListsTheKnownPlayersToSwitchTo) {
  ui->sign_in("Ann");
  ui->click("Switch player");
  ui->sign_in("Bo");
  ui->click("Switch player");
  ui->click("Known players/Ann");
  EXPECT_THAT(ui->text(), HasSubstr("\nAnn\n0 points\nSwitch player"));
}

TEST_F(Login, AChangeOfLanguageKeepsWhatWasTyped) {
  ui->type("Bo");
  ui->click("Polski");
  ui->click("Wejdź");
  EXPECT_THAT(ui->text(), HasSubstr("\nBo\n0 punktów"));
}

TEST_F(Login, ADoubleClickDoesNotReachTheMenu) {
  ui->type("Bo");
  const QPoint at = ui->centre_of("Sign in");
  QTest::mousePress(&ui->window(), Qt::LeftButton, {}, at);
  QTest::mouseRelease(&ui->window(), Qt::LeftButton, {}, at);
  ui->settle();
  QTest::lastMouseTimestamp -=
      QTest::mouseDoubleClickInterval;  // which it adds to keep clicks apart
  QTest::mouseClick(&ui->window(), Qt::LeftButton, {}, at);
  EXPECT_THAT(ui->text(), HasSubstr("Play now"));
  QTest::mouseClick(&ui->window(), Qt::LeftButton, {}, at);
  EXPECT_THAT(ui->text(), Not(HasSubstr("Play now"))) << "a later click there does open a game";
}

TEST_F(Login, ADamagedDatabaseIsNamedAndKeepsNobodyFromPlaying) {
  ui.reset();
  home.write("noughts.db", std::string(5000, 'x'));
  reopen();
  play("Classic", "Two");
  ui->click_cells("b2");
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("noughts.db is damaged"), HasSubstr("b2, X")));
  ui->click("Dismiss");
  ui->click("Back");
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("could not be saved"), Not(HasSubstr("Keep for later"))));
}

TEST_F(Screens, EachHasAWayBackByMouseAndByKeyboard) {
  ui->sign_in("Ann");
  for (const char* screen : {"Play now", "Classic", "9 in 1", "Ultimate", "Gomoku", "Custom board",
                             "Ranking", "Saved games", "Settings", "Switch player"}) {
    for (const bool by_mouse : {true, false}) {
      ui->click(screen);
      ASSERT_THAT(ui->text(), Not(HasSubstr("Play now"))) << screen;
      by_mouse ? ui->click("Back") : ui->press("Esc");
      if (ui->focused() == "Keep for later") ui->press("Return");
      ASSERT_THAT(ui->text(), HasSubstr("Play now")) << screen;
    }
  }
  ui->click("Exit");
  EXPECT_FALSE(ui->window().isVisible());
}

TEST_F(Screens, SetUpSuggestsSidesThatSuitTheOpponent) {
  ui->sign_in("Ann");
  ui->click("9 in 1");
  EXPECT_THAT(ui->text(),
              AllOf(HasSubstr("a board is drawn at random"), HasSubstr("An example of the game")));
  ui->click("defensive");
  EXPECT_TRUE(ui->is_selected("Which mark is yours?/X") && ui->is_selected("Who begins?/X"));
  ui->click("hard");
  EXPECT_TRUE(ui->is_selected("Which mark is yours?/At random") &&
              ui->is_selected("Who begins?/At random"));
  EXPECT_THAT(ui->text(), HasSubstr("Wins, blocks and builds lines. (50 points, +8 a board)"));
  ui->click("Start");
  EXPECT_THAT(ui->text(), testing::ContainsRegex(
                              "Drawn at random: .* is X, .* is O. Drawn at random: .* begins."));
}

TEST_F(Screens, TheTilesKeepTheirOrderAndTheCustomBoardComesLast) {
  ui->sign_in("Ann");
  EXPECT_THAT(ui->text(),
              testing::ContainsRegex(
                  "Classic\n9 in 1\n.*Ultimate\nGomoku\n.*Misère\n.*Custom board\nInvite"));
}

TEST_F(Screens, SetUpReachesEveryVariant) {
  ui->sign_in("Ann");
  for (const auto& [game, variant, title] :
       {std::tuple{"Gomoku", "Exact length only", "Gomoku, exactly five\n"},
        {"Ultimate", "More boards win", "Ultimate with counting\n"},
        {"Custom board", "Exact length only", "Exactly 4 in a row on 7x7\n"}}) {
    ui->start(game, {variant, "random"});
    EXPECT_THAT(ui->text(), HasSubstr(title));
    ui->click("Back");
  }
}

TEST_F(Screens, SetUpSaysWhyItCannotStart) {
  ui->sign_in("Ann");
  ui->click("Custom board");
  ui->fill("Width", "1001");
  ui->click("Start");
  EXPECT_THAT(ui->text(), HasSubstr("must each be 1 to 1000"));
  ui->fill("Width", "4");
  ui->click("Two");
  ui->fill("Second player's nickname", "Ann");
  EXPECT_THAT(ui->text(), HasSubstr("different names"));
  ui->fill("Second player's nickname", "Bo");
  ui->click("Start");
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("4 in a row on 4x7\n"), HasSubstr("\nBo\n")));
}

TEST_F(Screens, TheRankingFollowsOtherProgramsAndScrollsOn) {
  ui->sign_in("Ann");
  ui->click("Ranking");
  std::vector<Score> crowd;
  for (int points = 1; points <= 100; ++points)
    crowd.push_back({"P" + std::to_string(points), points});
  Store other(home.path());
  other.import_scores(crowd);
  WindowDriver::wait_until([&] { return ui->text().find("P100") != std::string::npos; });
  ui->click("P100");
  for (int page = 0; page < 13; ++page) ui->press("PgDown");
  EXPECT_THAT(ui->text(), HasSubstr("\nAnn\n0 points\n"));
}

TEST_F(Screens, AProfileShowsResultsAndCanBeRenamedAndDeleted) {
  play("Classic", "hard");
  ui->click("Resign");
  ui->press("Return");
  ui->click("Menu");
  ui->click("Ranking");
  EXPECT_THAT(ui->text(), HasSubstr("Computer (hard)\n0\n0\n1\n"));
  ui->click("Rename");
  ui->type("a:b");
  ui->press("Return");
  EXPECT_THAT(ui->text(), HasSubstr("cannot contain"));
  ui->fill("New nickname", "Anna");
  ui->click("Save");
  EXPECT_EQ(contents(home / "dat.txt"), "Anna:0\n");
  ui->click("Delete");
  ui->click("Delete");
  EXPECT_EQ(contents(home / "dat.txt"), "");
  ui->click("Back");
  EXPECT_THAT(ui->text(), HasSubstr("Who is playing?"));
}

TEST_F(Screens, ScoresGoInAndOut) {
  ui->sign_in("Ann");
  ui->click("Ranking");
  for (const auto& [file, said] :
       {std::pair{"bad-line-2.txt", "Line 2"}, {"windows-1250-crlf.txt", "Read 3 scores"}}) {
    ui->click("Import");
    ui->click("Choose a file");
    ui->choose_file(data_file("scores") / file);
    EXPECT_THAT(ui->text(), HasSubstr(said));
  }
  ui->click("Export");
  ui->choose_file(home / "out.txt");
  EXPECT_EQ(contents(home / "out.txt"), "Bożena:1550\nOla:120\nAnn:0\nMr Q:0\n");
}

TEST_F(Screens, AllDataIsImportedAndExportedUnderSettings) {
  ui->sign_in("Ann");
  ui->click("Settings");
  ui->click("Your data/Import");
  ui->choose_file(home.write("dat.json", "Ann:5"));
  EXPECT_THAT(ui->text(), HasSubstr("It is not a Noughts data file."));

  ui->click("Dismiss");
  ui->click("Your data/Export");
  ui->choose_file(home / "out");
  EXPECT_THAT(contents(home / "out.json"), HasSubstr(R"({"name":"Ann","points":0)"));

  ui->click("Dismiss");
  ui->click("Your data/Import");
  ui->choose_file(data_file("data-file-1/noughts-data.json"));
  EXPECT_TRUE(ui->is_selected("Wysoki kontrast"));
  EXPECT_EQ(ui->app().host().store().find_profile("Bożena")->score.points, 1550);
}

TEST_F(Screens, AnExportAsksBeforeItReplacesAFile) {
  ui->sign_in("Ann");
  ui->click("Ranking");
  ui->click("Export");
  QTimer declining;
  QObject::connect(&declining, &QTimer::timeout, [] {
    if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
      question->close();
  });
  declining.start(10);
  ui->choose_file(home.write("notes.txt", "precious"));
  EXPECT_EQ(contents(home / "notes.txt"), "precious");
  EXPECT_NE(QApplication::activeModalWidget(), nullptr) << "the dialog waits for another name";
}

TEST_F(Screens, SavedGamesAreImportedReplayedExportedAndDeleted) {
  ui->sign_in("Ann");
  ui->click("Saved games");
  ui->click("Import");
  ui->choose_file(home.write("in.txt", "Game: classic\nMoves: 1 4 2 5 3"));
  EXPECT_THAT(ui->text(),
              AllOf(HasSubstr("Saved as game 1."), HasSubstr("Move 5 of 5"), HasSubstr("c3, X")));
  ui->click("First move");
  ui->click("Next move");
  ui->click("Next move");
  ui->click("Previous move");
  EXPECT_THAT(ui->text(),
              AllOf(HasSubstr("Move 1 of 5"), HasSubstr("a3, X"), HasSubstr("a2, empty")));

  ui->click("Export");
  ui->choose_file(home / "out.psq");
  EXPECT_THAT(ui->text(), HasSubstr("PSQ holds only"));
  ui->click("Export");
  ui->choose_file(home / "out.sgf");
  EXPECT_THAT(contents(home / "out.sgf"), HasSubstr(";B[aa];W[ab];B[ba];W[bb];B[ca])"));
  ui->click("Delete");
  ui->click("Delete");
  EXPECT_THAT(ui->text(), HasSubstr("There are no saved games."));
}

TEST_F(Screens, AnImportAsksForAnEncodingWhenItIsNeeded) {
  ui->sign_in("Ann");
  ui->click("Saved games");
  ui->click("Import");
  ui->choose_file(home.write("in.txt", "Game: classic\nX: human:S\xF8ren\nMoves: 5"));
  EXPECT_THAT(ui->text(), HasSubstr("Line 2 is not valid UTF-8 text."));
  ui->fill("Encoding", "klingon");
  ui->click("Read it");
  EXPECT_THAT(ui->text(), HasSubstr("no encoding 'klingon'"));
  ui->fill("Encoding", "latin1");
  ui->click("Read it");
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("Saved as game 1."), HasSubstr("Søren")));
}

TEST_F(Screens, TheArrowKeysMoveThroughSavedGames) {
  Store other(home.path());
  other.import_games(std::vector{record("classic", "1 2"), record("classic", "1")});
  ui->sign_in("Ann");
  ui->click("Saved games");
  ui->press("Tab Tab Tab Down");
  EXPECT_THAT(ui->text(), HasSubstr("Move 2 of 2"));
}

TEST_F(Screens, TheLanguageChangesAtOnceAndSettingsPersist) {
  play("Classic", "Two");
  ui->click_cells("b2");
  ui->click("Back");
  ui->click("Keep for later");
  ui->click("Settings");
  ui->click("Forest");
  ui->click("Colour of O in the Classic theme/pink");
  ui->click("Polski");
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("Ustawienia"), Not(HasSubstr("Theme"))));
  ui->click("Wstecz");
  ui->click("Kontynuuj");
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("Ruch ma O."), HasSubstr("a1, puste")));

  reopen();
  ui->click("Wejdź");
  ui->click("Ustawienia");
  EXPECT_TRUE(ui->is_selected("Las") && ui->is_selected("Kolor O w motywie klasycznym/różowy"));
}

}  // namespace
}  // namespace noughts::test
