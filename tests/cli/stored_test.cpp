#include <nlohmann/json.hpp>

#include "support/with_program.hpp"

namespace noughts::test {
namespace {

using ScoresCommand = WithProgram;
using GamesCommand = WithProgram;
using DataCommand = WithProgram;
using StoredMenus = WithProgram;

TEST_F(ScoresCommand, ShowsWhatANamedPlayerEarned) {
  EXPECT_EQ(json("scores").at(0), Json::array());
  EXPECT_THAT(type(ann_against_easy, anns_win).out, HasSubstr("Ann earns 10 ranking points."));
  EXPECT_EQ(score_lines(type("play --x human --o easy --seed 1", anns_win).out).at(0),
            "X wins. O: 0 X: 3");
  EXPECT_EQ(json("scores").at(0), R"([{"name": "Ann", "points": 10}])"_json);
  EXPECT_EQ(json("scores show Ann").at(0)["results"],
            R"([{"opponent": "easy", "wins": 1, "draws": 0, "losses": 0}])"_json);
}

TEST_F(ScoresCommand, ImportsExportsRenamesAndDeletes) {
  const Finished imported =
      noughts("scores import " + data_file("scores/windows-1250-crlf.txt").string());
  EXPECT_THAT(imported.err, HasSubstr("Windows-1250"));
  EXPECT_EQ(noughts("scores").out, "1.  Bożena  1550\n2.  Ola      120\n3.  Mr Q       0\n");
  EXPECT_EQ(noughts("scores rename Ola Ala").status, 0);
  EXPECT_EQ(noughts("scores delete Bożena").status, 0);
  EXPECT_EQ(noughts("scores delete Bożena").status, 1);
  EXPECT_EQ(noughts("scores export").out, "Ala:120\nMr Q:0\n");
  EXPECT_EQ(noughts("scores import --encoding latin1 " + home.write("in", "Zo\xEB:500")).err, "");
  EXPECT_EQ(noughts("scores --limit 1").out, "1.  Zoë  500\n");
}

TEST_F(ScoresCommand, ABadFileChangesNothing) {
  const Finished refused = noughts("scores import " + data_file("scores/bad-line-2.txt").string());
  EXPECT_THAT(refused.err, HasSubstr("Line 2"));
  EXPECT_EQ(refused.status, 1);
  EXPECT_EQ(noughts("scores export").out, "");
}

TEST_F(DataCommand, CarriesEverythingToAnotherFolderOnce) {
  type(ann_against_easy, anns_win);
  home.write("settings.json", R"({"theme": "forest", "window": "800x600"})");
  const TempFolder outside;
  const std::string file = outside / "all.json";
  EXPECT_EQ(noughts("data export " + file).out, "Written to " + file + ".\n");
  EXPECT_EQ(noughts("data export").out, contents(file));
  const auto games = json("games");

  std::filesystem::remove_all(home.path());
  const Finished imported = noughts("data import " + file);
  EXPECT_EQ(imported.out, "Imported. New or updated players: 1. New or updated games: 1.\n");
  EXPECT_EQ(imported.err, "noughts: The theme was taken from the file.\n");
  EXPECT_EQ(Json::parse(contents(home / "settings.json")), R"({"theme": "forest"})"_json);
  const Finished again = noughts("data import " + file);
  EXPECT_EQ(again.out + again.err, "All of the file's players and games are here already.\n");
  EXPECT_EQ(json("games"), games);
  EXPECT_EQ(contents(home / "dat.txt"), "Ann:10\n");
}

TEST_F(DataCommand, ReplacesAFileOnlyByForce) {
  const std::string file = home.write("notes", "precious");
  const Finished refused = noughts("data export " + file);
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("--force"));
  EXPECT_EQ(contents(file), "precious");
  EXPECT_EQ(noughts("data export --force " + file).status, 0);
  EXPECT_THAT(contents(file), HasSubstr("noughts-data"));
}

TEST_F(DataCommand, NeedsAnActionAndADataFile) {
  EXPECT_EQ(noughts("data").status, 2);
  EXPECT_EQ(noughts("data import").status, 2);
  const Finished refused = noughts("data import " + home.write("scores", "Ann:5"));
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("scores: It is not a Noughts data file."));
}

TEST_F(DataCommand, LeavesDamagedSettingsAsTheyAreAndStillImports) {
  home.write("settings.json", "{oops");
  const Finished imported =
      noughts("data import " + data_file("data-file-1/noughts-data.json").string());
  EXPECT_THAT(imported.out, HasSubstr("Imported."));
  EXPECT_THAT(imported.err, HasSubstr("The settings could not be saved."));
  EXPECT_EQ(contents(home / "settings.json"), "{oops");
}

TEST_F(DataCommand, IsInTheMenuToo) {
  const std::string file = home.write("notes", "precious");
  EXPECT_THAT(type("play", "data export " + file + " n q").out, HasSubstr("Replace it?"));
  EXPECT_EQ(contents(file), "precious");

  const std::string fixture = data_file("data-file-1/noughts-data.json");
  const Finished imported = type("play", "data import " + fixture + " 13 1 " + file + " y q");
  EXPECT_THAT(imported.out, HasSubstr("Zapisane partie")) << "the file's language holds at once";
  EXPECT_THAT(contents(file), HasSubstr("Bożena"));
}

TEST_F(GamesCommand, ListsExportsAndReadsBack) {
  type("play --x human --o human --game gomoku", "a1 a2 b1 b2 c1 c2 d1 d2 e1");
  type("play --x human --o human --first o", "5 1 undo q");
  const auto listed = json("games");
  ASSERT_EQ(listed.size(), 2U);
  EXPECT_EQ(listed[0],
            R"({"id": 2, "game": "3x3k3", "first": "o", "moves": ["b2"], "result": "open"})"_json);
  EXPECT_THAT(noughts("games --limit 1").out,
              EndsWith("Classic: X against O, 1 move, unfinished, with help\n"));

  Json expected = listed[1];
  expected.erase("id");
  for (const std::string format : {"text", "sgf", "psq"}) {
    const std::string path = home.write("game", noughts("games export 1 --format " + format).out);
    EXPECT_THAT(json("games read " + path), ElementsAre(expected));
  }
  EXPECT_EQ(json("games"), listed) << "reading stores nothing";
  EXPECT_EQ(noughts("games import " + (home / "game")).out, "Saved as game 3.\n");
  EXPECT_EQ(noughts("games export 2 --format psq").status, 1);
  EXPECT_EQ(noughts("games delete 1").status, 0);
  EXPECT_EQ(noughts("games export 1").err, "noughts: There is no saved game 1.\n");
}

TEST_F(GamesCommand, GivesTheDrawnBoardsSoThatAScriptCanGoOn) {
  const std::string path = home.write("in", "Game: nine-in-one\nMoves: i2 i4 i3 i7 i1 @7");
  noughts("games import " + path);
  const Json game = json("games").at(0);
  EXPECT_EQ(game["drawn"], R"({"4": 7})"_json);
  EXPECT_EQ(json("games read " + path).at(0)["drawn"], game["drawn"]);

  std::string moves;
  for (const auto& [ply, cell] : game["moves"].items()) {
    moves += ' ' + cell.get<std::string>();
    if (game["drawn"].contains(ply)) moves += " @" + game["drawn"][ply].dump();
  }
  EXPECT_TRUE(json("move --game nine-in-one", moves).at(0).contains("move"));
}

constexpr std::string_view latin_record = "Game: classic\nX: human:S\xF8ren\nMoves: 5";

TEST_F(GamesCommand, TakesAnEncodingRatherThanGuessOne) {
  const std::string path = home.write("in", latin_record);
  for (const std::string& command : {"games read " + path, "games import " + path}) {
    const Finished refused = noughts(command);
    EXPECT_THAT(refused.err,
                AllOf(HasSubstr("Line 2 is not valid UTF-8"), HasSubstr("--encoding")));
    EXPECT_EQ(refused.status, 1);
    EXPECT_EQ(noughts(command + " --encoding latin1").status, 0);
  }
  EXPECT_THAT(noughts("games export 1").out, HasSubstr("human:Søren\n"));
}

TEST_F(GamesCommand, SaysWhenAnSgfNameIsTakenForLatin1) {
  const std::string path = home.write("in", "(;PB[Bo\xBF];B[hh])");
  EXPECT_THAT(noughts("games import " + path).err,
              AllOf(HasSubstr("Latin-1"), HasSubstr("--encoding")));
  const Finished told = noughts("games read --encoding cp1250 " + path);
  EXPECT_THAT(told.out, HasSubstr("Boż"));
  EXPECT_EQ(told.err, "");
}

TEST_F(StoredMenus, AskForAnEncodingWhenItIsNeeded) {
  const std::string path = home.write("in", latin_record);
  EXPECT_THAT(
      type("play", "games import " + path + " _ import " + path + " klingon latin1").out,
      AllOf(HasSubstr("no encoding 'klingon'"), HasSubstr("Saved as game 1."), HasSubstr("Søren")));
}

TEST_F(GamesCommand, ListsEveryPage) {
  std::string many;
  for (int game = 0; game < 450; ++game) many += "(;B[hh])";
  noughts("games import " + home.write("many.sgf", many));
  const auto listed = json("games");
  ASSERT_EQ(listed.size(), 450U);
  EXPECT_EQ(listed.back()["id"], 1);
  EXPECT_EQ(json("games --limit 250").size(), 250U);
}

TEST_F(GamesCommand, StepsThroughAGame) {
  type("play --x human --o human", "1 4 2 5 3");
  const std::string out = type("games replay 1", "_ _ p 9 5 _").out;
  EXPECT_EQ(count(out, "Move 1 of 5: X plays 1 (a3)."), 3U);
  EXPECT_THAT(out, HasSubstr("'9' is not a whole number from 0 to 5."));
  EXPECT_THAT(out, AllOf(HasSubstr("*X*|*X*|*X*"),
                         HasSubstr("Move 5 of 5: X plays 3 (c3). The game goes to X!")));
}

TEST_F(GamesCommand, ResumeNeedsAnUnfinishedGame) {
  const Finished done = noughts("play --resume");
  EXPECT_EQ(done.err, "noughts: There is no unfinished game.\n");
  EXPECT_EQ(done.status, 1);
}

TEST_F(StoredMenus, ContinueAnUnfinishedGame) {
  type("play --x human:Ann --o human:Bo --games 2", "draw 1 4 2 5 q");
  EXPECT_THAT(type("play", "continue _ 3").out,
              HasSubstr("O wins. O: 4 X: 1\nBo (O) wins the series."));
}

TEST_F(StoredMenus, ManageTheRanking) {
  type(ann_against_easy, anns_win);
  const std::string out = type("play", "ranking import " + data_file("scores/clean.txt").string() +
                                           " _ profile Ann rename Ola Anna " +
                                           "profile Ola delete y export " + (home / "out.txt"))
                              .out;
  EXPECT_THAT(out, HasSubstr("Ann: 10 points\nOpponent         Wins  Draws  Losses\nComputer "
                             "(easy)     1      0       0\n"));
  EXPECT_THAT(out, HasSubstr("The name Ola is taken."));
  EXPECT_EQ(contents(home / "out.txt"), "Bożena:1550\nAnna:10\nMr Q:0\n");
}

TEST_F(StoredMenus, ManageSavedGames) {
  type("play --x human:Ann --o hard", "5 q");
  const std::string path = home.write("game.sgf", "precious");
  type("play", "games open _ export " + path + " _");
  EXPECT_EQ(contents(path), "precious");
  const std::string out =
      type("play", "games open _ export " + path + " y open 1 delete y import " + path +
                       " open _ replay 2 b")
          .out;
  EXPECT_THAT(out, AllOf(HasSubstr("It counts as a loss."), HasSubstr("Saved as game 2."),
                         HasSubstr("Move 2 of 2")));
  EXPECT_EQ(json("scores show Ann").at(0)["results"][0]["losses"], 1);
}

}  // namespace
}  // namespace noughts::test
