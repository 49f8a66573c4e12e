#include "cli/club/club_tables.hpp"
#include "cli/with_club.hpp"

namespace noughts::test {
namespace {

/// Ann is signed in here, and Ola elsewhere.
class ClubCommand : public WithClub {
 protected:
  ClubCommand() {
    register_ann();
    enter_elsewhere("register Ola");
  }

  /// Gives the game's id.
  std::string challenge_ola(const std::string& words = "") const {
    const Finished asked = noughts("play --challenge Ola" + words);
    EXPECT_THAT(asked.out, HasSubstr("Waiting for Ola")) << asked.err;
    return Json::parse(run(elsewhere("club --json")).out)["for_you"].at(0)["id"];
  }

  std::string ann_beats_ola() const {
    std::string id = challenge_ola(" --rated");
    Process ola(elsewhere("play --join " + id));
    ola.wait_for("You are O.");
    ola.send("b1\nb2\n");
    EXPECT_THAT(type("play --resume", "a1 a2 a3").out, HasSubstr("X wins."));
    return id;
  }

  Finished ola_types(const std::string& lines) const { return run(elsewhere("play"), lines); }
};

TEST_F(ClubCommand, ARatedGameReachesTheProfileTheLeadersAndTheArchive) {
  const std::string id = ann_beats_ola();
  EXPECT_EQ(json("club player").at(0)["ratings"]["classic"]["rating"], 1662);
  EXPECT_THAT(noughts("club player ola").out, HasSubstr("1338? (0 wins, 0 draws, 1 loss)"));
  EXPECT_EQ(json("club leaders").at(0)["leaders"].at(0)["name"], "Ann");
  EXPECT_THAT(noughts("club archive ola").out, AllOf(HasSubstr(id), HasSubstr("Ann won (-162)")));

  const std::string file = home.path() / "game.sgf";
  type("play", "club players _ archive 1 export " + file);
  EXPECT_EQ(noughts("club export --format sgf " + server.url() + '/' + id).out, contents(file));
  EXPECT_EQ(json("games read " + file).at(0)["moves"], Json({"a1", "b1", "a2", "b2", "a3"}));
  EXPECT_THAT(type("club replay " + id, "5").out, HasSubstr("*X*"));
  EXPECT_THAT(type("club review " + id, "a").out, HasSubstr("Verdict"));
}

TEST_F(ClubCommand, TheArchiveComesInPages) {
  constexpr std::size_t games = 32;
  std::string resignations;
  for (std::size_t game = 0; game < games; ++game) resignations += "resign\n";
  noughts("play --o easy --games 64" + there(), resignations);

  std::size_t listed = 0;
  int pages = 0;
  for (Json page = {{"next", ""}}; !page["next"].is_null(); ++pages) {
    const std::string next = page["next"];
    page = json("club archive" + (next.empty() ? "" : " --after " + next)).at(0);
    listed += page["games"].size();
  }
  EXPECT_EQ(listed, games);
  EXPECT_GT(pages, 1);
  EXPECT_THAT(noughts("club archive").out, HasSubstr("For older games, add --after "));
  EXPECT_EQ(count(type("play", "club players _ archive _ _ _ _").out, "by resignation"), games);
}

TEST_F(ClubCommand, AChallengeIsDeclinedByCommandOrInTheMenu) {
  const std::string id = challenge_ola();
  EXPECT_THAT(noughts("club decline " + id).err, HasSubstr("not a challenge to you"));
  EXPECT_THAT(noughts("club review " + id).err, HasSubstr("not over yet"));
  EXPECT_EQ(run(elsewhere("club decline " + id)).status, 0);
  challenge_ola();
  EXPECT_THAT(ola_types("club\nlobby\n1\ndecline\n").out,
              AllOf(HasSubstr("Challenges to you"), HasSubstr("Nobody is in the lobby")));
  EXPECT_THAT(noughts("club games").out, HasSubstr("no online game in progress"));
}

TEST_F(ClubCommand, ASlowGameFromTheMenuGoesOnAtAnotherDevice) {
  type("play", "club new gomoku member Ola 1 x o 15d 3d y y");
  EXPECT_THAT(ola_types("15\n1\n1\naccept\nh8\nq\n").out,
              AllOf(HasSubstr("Gomoku, rated, 3 days a move"), HasSubstr("Ola (O) plays h8.")));
  EXPECT_THAT(run(elsewhere("club games")).out, HasSubstr("Their turn"));
  EXPECT_EQ(json("club").at(0)["games"].size(), 1U);

  enter_elsewhere("sign-in Ann");
  EXPECT_THAT(ola_types("online\n1\ni9\n").out,
              AllOf(HasSubstr("Gomoku as X against Ola"), HasSubstr("Your turn!")));
}

TEST_F(ClubCommand, AGuestTakesAnOpenChallengeButNoRatedOne) {
  run(elsewhere("account sign-out"));
  EXPECT_THAT(run(elsewhere("play --rated")).err, HasSubstr("You are not signed in"));
  noughts("play --public --rated --days 1");
  EXPECT_THAT(ola_types("club\nlobby\n1\n").out, HasSubstr("Sign in to play rated games."));
  type("play --resume", "cancel");

  noughts("play --public --first o --days 1");
  EXPECT_THAT(ola_types("club\nlobby\n1\nEve\n").out, HasSubstr("You are O."));
  EXPECT_THAT(ola_types("online\n").out, HasSubstr("Your turn!")) << "a kept seat says so too";
}

TEST_F(ClubCommand, TheListOfGamesSaysWhenAServerIsAway) {
  challenge_ola();
  server.kill();
  EXPECT_THAT(type("play", "online").err, HasSubstr("are not listed. No server is running"));
}

TEST_F(ClubCommand, PhrasesAreSaidAndMuted) {
  const std::string id = challenge_ola();
  Process ola(elsewhere("play --join " + id));
  ola.wait_for("You are O.");
  Process ann(launch("play --resume"));
  ann.send("say anything\nsay Good luck\n");
  EXPECT_THAT(ann.wait_for("Goodbye!"), HasSubstr("say 6  Good game!"));
  ann.wait_for("says: Good luck!");
  ola.wait_for("Ann (X) says: Good luck!");
  ola.send("mute\n");
  ola.wait_for("type unmute.");
  ann.send("say 4\n");
  ann.wait_for("says: Oops!");
  ann.send("a1\n");
  EXPECT_THAT(ola.wait_for("Ann (X) plays"), Not(HasSubstr("Oops")));
  EXPECT_EQ(Json::parse(contents(other_home.path() / "settings.json"))["phrases"], "off");
}

TEST_F(ClubCommand, AComputerPlaysUntilAnOpponentComes) {
  Process ann(at_keyboard(launch("play --anyone --game gomoku")));
  ann.wait_for("type computer.");
  ann.wait_for("(help, q): ");
  ann.send("computer\r");
  ann.wait_for("]: ");
  ann.send("random\r");
  ann.wait_for("or help: ");
  ann.send("h8\r");
  ann.wait_for("Computer (O, random) plays");
  Process ola(elsewhere("play --anyone --game gomoku"));
  ann.wait_for("You are ");
  ola.wait_for("You are ");
  ann.wait_for("help");
  ann.send("say 1\r");
  ola.wait_for("says: Hello!");
  EXPECT_THAT(noughts("games").out, HasSubstr("2 moves, unfinished, practice"));
}

TEST(RatingGraph, SpansTheRatingsAndFitsAnyHistory) {
  online::Standing standing;
  std::vector<online::RatingPoint>& history = standing.history;
  EXPECT_EQ(cli::rating_graph(standing), "");
  standing = {.wins = 1, .losses = 1, .history = {{2, 1700}, {3, 1600}}};
  EXPECT_EQ(cli::rating_graph(standing),
            "  1700  |   ###\n"
            "        |   ###\n"
            "        |   ######\n"
            "        |   ######\n"
            "  1500  |#########\n");
  for (int game = 0; game < 1000; ++game) history.push_back({game, 900 + game});
  const auto lines = split(cli::rating_graph(standing), '\n');
  EXPECT_THAT(lines.front(), EndsWith("#"));
  for (const std::string& line : lines) EXPECT_LE(line.size(), 80U);
}

}  // namespace
}  // namespace noughts::test
