#include <filesystem>

#include "cli/engine/gomocup_terms.hpp"
#include "support/with_program.hpp"

namespace noughts::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::MatchesRegex;
using testing::StartsWith;

class Gomocup : public WithProgram {
 protected:
  Launch brain() const {
    return {
        {std::filesystem::path(launch("play").command.front()).replace_filename("pbrain-noughts")}};
  }

  std::vector<std::string> answers(const std::string& input) const {
    const Finished done = run(brain(), "INFO max_node 300\n" + input);
    EXPECT_EQ(done.status, 0);
    EXPECT_EQ(done.err, "");
    auto lines = split(done.out, '\n');
    std::erase(lines, "");
    return lines;
  }

  static auto a_move() { return MatchesRegex("[0-9]+,[0-9]+"); }
};

constexpr std::string_view own_four = "BOARD\n0,1,1\n9,4,2\n1,1,1\n2,1,1\n3,1,1\nDONE\n";

TEST_F(Gomocup, AnswersEachCommandAtOnce) {
  Process engine(brain());
  engine.send("ABOUT\r\n");
  EXPECT_THAT(engine.wait_for("\n"), MatchesRegex("name=\"Noughts\", version=\"[0-9.]+\"\n"));
  engine.send("start 15\r\n\r\nINFO timeout_turn 0\r\nINFO folder C:\\My games\r\n");
  EXPECT_EQ(engine.wait_for("\n"), "OK\n");
  engine.send("BEGIN\r\n");
  EXPECT_EQ(engine.wait_for("\n"), "7,7\n");
  engine.send("TURN 8, 8\r\n");
  EXPECT_THAT(engine.wait_for("\n"), MatchesRegex("[0-9]+,[0-9]+\n"));
  engine.send("END\r\nABOUT\r\n");
  EXPECT_THAT(engine.finish().out, Not(EndsWith("\"\n")));
}

TEST_F(Gomocup, CountsRowsFromTheTopOfARectangle) {
  EXPECT_THAT(answers("RECTSTART 20,6\n" + std::string(own_four)), ElementsAre("OK", "4,1"));
  EXPECT_THAT(answers("RECTSTART 6,20\nBOARD\n5,19,2\n5,18,2\n5,17,2\n5,16,2\nDONE\n"),
              ElementsAre("OK", "5,15"));
  EXPECT_EQ(
      noughts("engine --protocol gomocup --player skilled", "START 15\n" + std::string(own_four))
          .out,
      "OK\n4,1\n");
}

TEST_F(Gomocup, TakesItsColourInRenjuFromTheCountOfStones) {
  const std::string six =
      "INFO rule 4\nSTART 15\nBOARD\n0,1,1\n1,1,1\n2,1,1\n4,1,1\n5,1,1\n"
      "0,9,2\n2,9,2\n4,9,2\n6,9,2\n8,9,2\n";
  EXPECT_THAT(answers(six + "DONE\n"), ElementsAre("OK", AllOf(a_move(), Not("3,1"))));
  EXPECT_THAT(answers(six + "14,14,2\nDONE\n"), ElementsAre("OK", "3,1"));
  EXPECT_THAT(answers("INFO rule 4\nSTART 20\nBEGIN\n"), ElementsAre("OK", HasSubstr("15x15")));
}

TEST_F(Gomocup, OpensAndChoosesInSwap2) {
  for (const std::string size : {"15", "20"}) {
    EXPECT_THAT(answers("START " + size + "\nSWAP2BOARD\nDONE\n"),
                ElementsAre("OK", MatchesRegex("[0-9]+,[0-9]+ [0-9]+,[0-9]+ [0-9]+,[0-9]+")));
  }
  // As Black, it then makes an open four of its three.
  EXPECT_THAT(answers("START 15\nSWAP2BOARD\n7,7\n0,0\n8,7\n0,14\n9,7\nDONE\nTURN 14,0\n"),
              ElementsAre("OK", "SWAP", testing::AnyOf("6,7", "10,7")));
  EXPECT_THAT(answers("START 15\nSWAP2BOARD\n0,0\n7,7\n14,14\nDONE\n"),
              ElementsAre("OK", a_move()));
  EXPECT_THAT(answers("START 15\nSWAP2BOARD\n0,0\nDONE\n"), ElementsAre("OK", StartsWith("ERROR")));
}

TEST_F(Gomocup, PlaysExactlyFiveWhenTold) {
  const std::string board =
      "BOARD\n0,1,1\n1,1,1\n2,1,1\n3,1,1\n5,1,1\n0,9,2\n1,9,2\n2,9,2\n3,9,2\nDONE\n";
  EXPECT_THAT(answers("START 15\n" + board + "INFO rule 1\n" + board),
              ElementsAre("OK", "4,1", "4,9"));
}

TEST_F(Gomocup, RefusesARuleThatItLacks) {
  EXPECT_THAT(answers("START 15\nINFO rule 8\nBEGIN\nTURN 0,0\nINFO rule 0\nTURN 0,0\n"),
              ElementsAre("OK", StartsWith("ERROR"), StartsWith("ERROR"), a_move()));
  EXPECT_THAT(answers("START 15\nINFO rule 2\nBEGIN\n"), ElementsAre("OK", StartsWith("ERROR")));
}

TEST_F(Gomocup, NeverAnswersInfo) {
  EXPECT_THAT(answers("START 15\nINFO rule 64\nINFO rule 0\nBEGIN\n"), ElementsAre("OK", "7,7"));
  EXPECT_THAT(answers("INFO max_depth deep\nINFO max_depth 3\nSTART 15\nBEGIN\n"),
              ElementsAre("OK", "7,7"));
  EXPECT_THAT(answers("INFO timeout_turn soon\nSTART 15\nTURN 0,0\nTURN 0,0\n"),
              ElementsAre("OK", "ERROR timeout_turn needs a whole number, not 'soon'", a_move()));
}

TEST_F(Gomocup, PlaysUnderYixinBoardAndStopsWhenTold) {
  Process engine(brain());
  engine.send(
      "info show_detail 1\nyxshowinfo\nSTART 15 15\nINFO max_node -1\nINFO timeout_turn 2000000\n"
      "INFO hash_size 4096\nINFO caution_factor 1\nyxblockreset\nyxhashclear\n");
  EXPECT_EQ(engine.wait_for("OK\n"),
            "MESSAGE INFO MAX_THREAD_NUM 256\nMESSAGE INFO MAX_HASH_SIZE 20\nOK\n");
  engine.send("board\n1,2,1\n2,3,2\ndone\n");
  EXPECT_THAT(engine.wait_for("REALTIME PV"), HasSubstr("MESSAGE depth 1, value "));
  engine.send("INFO time_left 5000000\nyxstop\nABOUT\n");
  EXPECT_THAT(engine.wait_for("name="), testing::ContainsRegex("\n[0-9]+,[0-9]+\nname="));
}

TEST_F(Gomocup, NamesTheLineAsYixinBoardLabelsItsCells) {
  // Three in its top row, which only one end can make into an open four.
  const auto lines =
      answers("START 15 12\nyxboard\n0,1,1\n9,4,2\n0,2,1\n9,9,2\n0,3,1\n5,14,2\ndone\nyxnbest 2\n");
  EXPECT_THAT(
      lines, Contains(MatchesRegex("MESSAGE depth 1, value win in 3, .*, line e12 [af]12 [af]12")));
  EXPECT_THAT(lines, Contains(StartsWith("MESSAGE depth 1,")).Times(2));
  EXPECT_THAT(lines, Contains("MESSAGE REALTIME BEST 0,4"));
  EXPECT_EQ(lines.back(), "0,4");
}

TEST_F(Gomocup, ShowsYixinBoardTheForbiddenCells) {
  const std::string stones = "yxboard\n3,5,2\n0,0,1\n3,6,2\n0,2,1\n4,7,2\n0,4,1\n5,7,2\n";
  const std::string ask = "done\nyxshowforbid\n";
  EXPECT_THAT(answers("START 15 15\nINFO rule 2\n" + stones + "0,9,1\n" + ask + stones + ask +
                      "INFO rule 0\n" + stones + "0,9,1\n" + ask),
              ElementsAre("OK", "FORBID 0307.", "FORBID .", "FORBID ."));
}

TEST_F(Gomocup, TakesBackAndRestarts) {
  EXPECT_THAT(answers("START 15\nBEGIN\nTAKEBACK 7,7\nBEGIN\nRESTART\nTURN 7,7\nBOARD\nDONE\n"),
              ElementsAre("OK", "7,7", "OK", "7,7", "OK", a_move(), "7,7"));
}

TEST_F(Gomocup, NamesWhatIsWrongWithALineAndKeepsTheGame) {
  for (const auto& [line, words] : {std::pair("TURN 7,7", "ERROR 7,7 is taken"),
                                    {"TURN 15,0", "ERROR 15,0 is off the board"},
                                    {"TURN 1", "not of the form x,y"},
                                    {"TURN 1,2,3", "not of the form"},
                                    {"TURN -1,2", "not of the form"},
                                    {"TURN 99999999999,1", "not of the form"},
                                    {"TAKEBACK 1,1", "no stone on 1,1"},
                                    {"START 4", "ERROR each side"},
                                    {"START 1001", "ERROR each side"},
                                    {"RECTSTART 9", "width,height"},
                                    {"DONE", "must follow BOARD"},
                                    {"START 15 wide", "a width and a height"},
                                    {"YXNBEST many", "not of the form count"},
                                    {"YXDBFIX", "UNKNOWN"},
                                    {"SWAP1BOARD", "UNKNOWN"},
                                    {"BOARD\n1,1,3\n2,2,1\nDONE", "owner in '1,1,3'"},
                                    {"BOARD\n1,1,1\n1,1,2\nDONE", "1,1 is taken"}}) {
    EXPECT_THAT(answers("START 15\nBEGIN\n" + std::string(line) + "\nTAKEBACK 7,7\n"),
                ElementsAre("OK", "7,7", HasSubstr(words), "OK"));
  }
  EXPECT_THAT(answers("BEGIN\nBOARD\n1,1,1\nDONE\n"),
              ElementsAre(HasSubstr("START must"), HasSubstr("START must")));
  EXPECT_THAT(answers("START 15\n" + std::string(own_four) + "BEGIN\n"),
              ElementsAre("OK", "4,1", "ERROR the game is over"));
  EXPECT_THAT(answers("\x1b[2J\n"), ElementsAre(Not(HasSubstr("\x1b"))));
}

TEST_F(Gomocup, LeavesQuietlyWhenTheInputEndsEarly) {
  EXPECT_THAT(answers(""), ElementsAre());
  EXPECT_THAT(answers("START 15\nBOARD\n1,1,1\n2,"), ElementsAre("OK"));
  EXPECT_THAT(answers("START 15\nBEGIN"), ElementsAre("OK", "7,7"));
}

TEST(GomocupTerms, KeepWithinTheClocks) {
  cli::GomocupTerms terms({});
  terms.set("timeout_turn", "100");
  EXPECT_EQ(terms.limits().time, 86ms);
  terms.set("timeout_turn", "30000");
  terms.set("timeout_match", "3200");
  EXPECT_EQ(terms.limits().time, 180ms);
  terms.spend(1600ms);
  EXPECT_EQ(terms.limits().time, 86ms);
  terms.set("time_left", "-20");
  EXPECT_EQ(terms.limits().time, 0ms);
  terms.set("timeout_match", "0");
  EXPECT_EQ(terms.limits().time, 29750ms);
}

TEST(GomocupTerms, KeepWithinTheMemory) {
  cli::GomocupTerms terms({});
  terms.set("timeout_turn", "30000");
  terms.set("thread_num", "200");
  terms.set("max_memory", "83886080");
  EXPECT_EQ(terms.table_bytes(), 32U << 20U);
  EXPECT_EQ(terms.limits().threads, 5);
}

}  // namespace
}  // namespace noughts::test
