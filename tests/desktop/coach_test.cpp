#include <QClipboard>
#include <QGuiApplication>
#include <QQuickWindow>

#include "desktop/app.hpp"
#include "records/names.hpp"
#include "support/with_window.hpp"

namespace noughts::test {
namespace {

class Coached : public WithWindow {
 protected:
  static constexpr const char* advice_green = "#0e7d43";

  /// Above the tick or the number.
  std::string colour_of(Cell at) const {
    return ui->colour_at(ui->point_in(cell_name(at), 0.42, 0.4));
  }

  void learn(const QString& what) const {
    ui->sign_in("Ann");
    ui->click("Learn");
    ui->click(what);
  }

  /// As the coach would, but without asking the one in the window.
  void solve(coach::Exercise exercise) const {
    while (!exercise.is_task_done()) {
      exercise.show_move();
      const Cell move = exercise.shown_move().value();
      exercise.attempt(move);
      ui->click_cells(cell_name(move));
    }
  }
};

TEST_F(Coached, AHintIsShownWithItsReasonUntilTheNextMove) {
  play("Classic", "Two");
  ui->click_cells("a3 b2 b3");
  ui->click("Hint");
  ui->wait_for("Hint: 3 (c3) blocks a line that would win.");
  EXPECT_EQ(colour_of(cell("c3")), advice_green);
  ui->click_cells("a1");
  EXPECT_NE(colour_of(cell("c3")), advice_green);
}

TEST_F(Coached, AHintCostsThePoints) {
  play("Classic", "hard");
  ui->press("Ctrl+H");
  ui->wait_for("After undo or a hint, this game earns no ranking points.");
  EXPECT_TRUE(ui->app().local()->game().progress().assisted);
}

TEST_F(Coached, AskingAgainDoesNotRestartAHint) {
  play("Classic", "Two");
  desktop::LocalGame& game = *ui->app().local();
  game.act("hint");
  int changes = 0;
  const QObject listener;
  QObject::connect(&game, &desktop::LocalGame::changed, &listener, [&] { ++changes; });
  game.act("hint");
  EXPECT_EQ(changes, 0);
  ui->wait_for("Hint: ");
}

TEST_F(Coached, OneClickReviewsAGameAndAMistakeCanBeTriedAgain) {
  play("Classic", "Two");
  EXPECT_THAT(ui->text(), Not(HasSubstr("Review the game")));
  ui->click_cells("b2 b3 a3 a2 c1");
  ui->click("Review the game");
  ui->wait_for("X: no mistakes. O: 1 blunder.");
  const desktop::ReviewView& review = *ui->app().review();
  EXPECT_EQ(review.shown(), 2);
  EXPECT_THAT(ui->text(), HasSubstr("keeps the draw."));
  EXPECT_EQ(colour_of(review.review()->moves[1].better.value().cell), advice_green);

  ui->click("The course of the game");
  EXPECT_EQ(review.shown(), 3);
  ui->click("Next mistake");
  ui->click("Try it again");
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("Ann (O) to move."), HasSubstr("This is practice")));
  ui->click_cells("a1");
  EXPECT_EQ(ui->app().local()->game().progress().played, 3U);
  ui->click("Back");
  EXPECT_THAT(ui->text(), Not(HasSubstr("counts as a loss")));
  ui->click("Discard");
  ui->click("Analyse");
  EXPECT_EQ(ui->app().analysis()->notation(), "b2 b3");
  ui->click("Back");
  ui->click("Back");
  EXPECT_THAT(ui->text(), HasSubstr("Play now"));
}

TEST_F(Coached, ALongReviewShowsProgressAndCanBeCancelled) {
  std::string moves;
  for (int row = 1; row <= 99; row += 2)
    moves += " a" + std::to_string(row) + " z" + std::to_string(row);
  const std::string file = home.write("long.txt", "Game: 99x99k5\nResult: draw\nMoves:" + moves);
  ui->sign_in("Ann");
  ui->click("Saved games");
  ui->click("Import");
  ui->choose_file(file);
  ui->click("Review");
  ui->wait_for(" of 100...");
  ui->click("Cancel");
  EXPECT_THAT(ui->text(), HasSubstr("Export"));
  EXPECT_FALSE(ui->app().review()->is_ready());
}

TEST_F(Coached, TheAnalysisBoardRanksMovesForBothSides) {
  learn("Analysis board");
  ui->click("An empty board/Classic");
  ui->click_cells("b2 b3");
  ui->wait_for("X wins within 2 moves");
  EXPECT_EQ(ui->app().analysis()->scene().pointers.size(), 4U);
  ui->click("Previous move");
  ui->wait_for("a1: a draw");
  ui->click("a1: a draw");
  EXPECT_EQ(ui->app().analysis()->notation(), "b2 a1");
}

TEST_F(Coached, TheAnalysisBoardTakesAPositionARecordOrAFile) {
  learn("Analysis board");
  const desktop::AnalysisBoard& analysis = *ui->app().analysis();
  ui->fill("Position", "H8 h8");
  ui->press("Return");
  EXPECT_THAT(ui->text(), HasSubstr("Move 2: Cell h8 is already taken."));
  const auto typed = [&] { return ui->window().activeFocusItem()->property("text").toString(); };
  EXPECT_EQ(typed(), "H8 h8");
  ui->fill("Position", "H8I9J10");
  ui->press("Return");
  EXPECT_EQ(typed(), "h8 i9 j10");
  QGuiApplication::clipboard()->setText("h8i9");
  ui->click("Paste");
  EXPECT_EQ(analysis.notation(), "h8 i9");
  QGuiApplication::clipboard()->setText("Game: nine-in-one\nMoves: i2 i4 i3 i7 i1");
  ui->click("Paste");
  EXPECT_THAT(ui->text(), HasSubstr("Click the board that chance is to draw."));
  ui->click_cells("e5");
  EXPECT_EQ(analysis.notation(), "i2 i4 i3 i7 i1 @5");
  ui->fill("Or any game, such as 7x6k4", "3x3k5");
  ui->press("Return");
  EXPECT_TRUE(analysis.problem().startsWith("The number in a row must be"));
  ui->click("Open a file");
  ui->choose_file(home.write("game.sgf", "(;GM[4]SZ[19];B[jj])"));
  EXPECT_EQ(analysis.game(), "19x19k5");
  ui->click("Open a file");
  ui->choose_file(home.write("latin.txt", "Game: gomoku\nX: human:S\xF8ren\nMoves: h8"));
  ui->fill("Encoding", "latin1");
  ui->click("Read it");
  EXPECT_EQ(analysis.notation(), "h8");
  ui->wait_for("The best moves\n");
}

TEST_F(Coached, APuzzleIsKeptInTheProfile) {
  learn("Ultimate/Win in 3");
  EXPECT_THAT(ui->text(), HasSubstr("to move, and win in 3 moves."));
  solve(coach::puzzles(UltimateRules::standard, 3)[0].exercise());
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("Solved!"), HasSubstr("1 of 30 solved")));
  reopen();
  learn("Ultimate/Win in 3");
  EXPECT_THAT(ui->text(), HasSubstr("puzzle 2"));
  ui->click("Skip");
  EXPECT_THAT(ui->text(), HasSubstr("puzzle 3"));
}

TEST_F(Coached, ALessonLeadsToAGame) {
  learn("Ultimate/A first lesson");
  ui->click_cells("e5");
  ui->click("Go on");
  ui->click_cells("g3");
  EXPECT_THAT(ui->text(), HasSubstr("Not g3. Try another cell."));
  ui->click("Show the move");
  EXPECT_EQ(colour_of(cell("h2")), advice_green);
  for (const char* move : {"h2", "f6", "i1", "g4"}) {
    ui->click_cells(move);
    ui->click("Go on");
  }
  ui->click_cells("c7");
  ui->click("Play a game");
  EXPECT_THAT(ui->text(), HasSubstr("Which opponent?"));
  ui->click("Back");
  ui->click("Learn");
  EXPECT_EQ(ui->item("Ultimate/A first lesson").property("detail"), "Done. Take it again?");
}

TEST_F(Coached, ThreeLossesBringAnEasierOpponent) {
  play("Classic", "hard");
  for (int game = 0; game < 3; ++game) {
    if (game > 0) ui->click("Play again");
    ui->click("Resign");
    ui->click("Resign");
  }
  EXPECT_THAT(ui->text(), HasSubstr("You have lost to hard three times running. Try medium next."));
  ui->click("Menu");
  ui->click("Classic");
  EXPECT_TRUE(ui->is_selected("medium"));
}

}  // namespace
}  // namespace noughts::test
