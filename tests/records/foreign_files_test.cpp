#include <gmock/gmock.h>

#include "records/names.hpp"
#include "records/notation.hpp"
#include "records/score_file.hpp"
#include "records/tree_notes.hpp"
#include "support/helpers.hpp"
#include "support/record_files.hpp"

namespace noughts::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

/// Each game as "rules: moves = result (X, O)", and then the notices; or the error.
std::string told(std::string_view bytes, const ReadingOptions& options = {}) {
  const auto file = read_records(bytes, options);
  if (!file) return render(file.error());
  std::string text;
  for (const auto& [one, tree, date] : file->games) {
    text += (text.empty() ? "" : "; ") + familiar_name(one.rules) + ": " + format_position(one) +
            " = " + std::string(outcome_name(one.verdict.outcome));
    if (one.players != PerMark<Player>{})
      text += " (" + one.players.x.name + ", " + one.players.o.name + ")";
    if (!date.empty()) text += " on " + date;
  }
  for (const Message& notice : file->notices) text += " | " + render(notice);
  return text;
}

constexpr const char* black_makes_six =
    ";B[aa];W[ai];B[ba];W[ci];B[ca];W[ei];B[ea];W[gi];B[fa];W[ii];B[da]";

TEST(ForeignSgf, IsJudgedByTheRuleThatItNames) {
  for (const std::string rule : {"Renju", "4", "RIF", "Soosyrv-8"})
    EXPECT_THAT(told("(;RU[" + rule + "]" + black_makes_six + ")"), EndsWith("d15 = o")) << rule;
  EXPECT_THAT(told("(;RU[Standard]"s + black_makes_six + ")"), EndsWith("= open"));
  EXPECT_THAT(told("(;"s + black_makes_six + ")"), EndsWith("= x"));
  EXPECT_THAT(told("(;"s + black_makes_six + ")", {.game = game("renju")}), EndsWith("= o"));
  EXPECT_THAT(told("(;RU[1];B[hh])", {.game = game("renju")}), StartsWith("gomoku-exact"));
  EXPECT_EQ(told("(;RU[gomoku];B[hh])", {.game = game("19x19k5")}), "gomoku: h8 = open");
  EXPECT_THAT(told("(;RU[Pente];B[hh])"), HasSubstr("'Pente', is unknown"));
  EXPECT_THAT(told("(;SZ[9];B[aa])", {.game = game("renju")}), HasSubstr("9x9"));
}

TEST(ForeignSgf, OfAnotherGameIsRefusedByItsName) {
  EXPECT_THAT(told("(;GM[11]SZ[11];B[ff])"), HasSubstr("game of Hex"));
  EXPECT_THAT(told("(;GM[1]SZ[19]KM[6.5]RE[W+3.5];B[pd])"), HasSubstr("game of Go"));
  EXPECT_THAT(told("(;GM[1]SZ[19]RE[B+3];B[pd])"), HasSubstr("game of Go"));
  EXPECT_THAT(told("(;GM[hex]SZ[11];B[ff])"), HasSubstr("game of GM[hex]"));
  EXPECT_THAT(told("(;RU[8];B[hh])"), HasSubstr("game of Caro"));
  EXPECT_THAT(told("(;RU[Gomoku Caro];B[hh])"), HasSubstr("game of Caro"));
  EXPECT_THAT(told("(;RU[Ninuki-renju];B[hh])"), HasSubstr("game of Ninuki-renju"));
  EXPECT_THAT(told("(;GM[1]SZ[15]KM[6.5]RE[B+R];B[hh])"), StartsWith("gomoku: h8 = x"));
}

TEST(ForeignSgf, BearsWithEachSitesHabits) {
  EXPECT_EQ(told("(;SZ[15]\n---\n;B[hh];W[ii])"), "gomoku: h8 i7 = open");
  EXPECT_EQ(told("(;B[h\0h])"s), "gomoku: h8 = open");
  EXPECT_EQ(told("(;B[hh];W[resign])"), "gomoku: h8 = x");
  EXPECT_THAT(told("(;;QPR[hh,hg,jf];QSLW[ig];B[gg])"),
              AllOf(StartsWith("gomoku: h8 h9 j10 i9 g9 = open"), HasSubstr("Gomoku Quest")));
  EXPECT_EQ(told("(;DT[2024年04月25日];B[hh])"), "gomoku: h8 = open on 2024-04-25");
}

TEST(ForeignSgf, SaysWhereTheGameEndsAndOnlyItsTreeGoesOn) {
  for (const char* rest : {";W[];B[ii])", ";W[tt];B[ii])", ";AB[aa];W[bb])", ";AE[hh])"})
    EXPECT_THAT(told("(;B[hh]"s + rest), StartsWith("gomoku: h8 = open | Game 1: A pass or"))
        << rest;
  EXPECT_THAT(told("(;RU[Renju]RE[B+R]"s + black_makes_six + ";W[oo])"),
              AllOf(HasSubstr("i7 = x"), HasSubstr("forbidden move 11")));
}

TEST(ForeignSgf, TellsOfTextThatItCannotRead) {
  const std::string gbk = "(;CA[UTF-8]LB[hh:\xCC\xEC];B[hh])";
  EXPECT_THAT(told(gbk), HasSubstr("could not be read"));
  EXPECT_THAT(read_records(gbk, {.encoding = "gbk"})->games[0].tree, HasSubstr("LB[hh:天]"));
}

constexpr const char* psq_start = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,0\r\n";
constexpr const char* psq_names = "A.zip\r\npbrain-b.exe\r\n-1\r\n";

TEST(ForeignPsq, HasItsJudgesRuleAndNames) {
  EXPECT_EQ(told(psq_start + (psq_names + "2,Standard\r\n"s)),
            "gomoku-exact: h8 i7 = open (A, pbrain-b)");
  EXPECT_THAT(told(psq_start + (psq_names + "0,Caro"s)), HasSubstr("game of Caro"));
}

TEST(ForeignPsq, HasTheResultThatItsNameOrATakenCellGives) {
  const std::string ending = psq_names + "1,Renju"s;
  EXPECT_THAT(told(psq_start + ending, {"games/0_11_3_2.psq"}), HasSubstr("renju: h8 i7 = o"));
  EXPECT_THAT(told(psq_start + ending, {"0_11_3_0.psq"}), HasSubstr("= draw"));
  EXPECT_THAT(told(psq_start + ending, {"round_1.psq"}), HasSubstr("= open"));
  EXPECT_THAT(told(psq_start, {"0_11_3_2.psq"}), HasSubstr("= open"));
  EXPECT_THAT(told(psq_start + ("9,9,0\n" + ending)),
              AllOf(HasSubstr("h8 i7 = o"), HasSubstr("Move 3")));
}

TEST(ForeignPsq, TakesNoMoveForAName) {
  EXPECT_THAT(told(psq_start + "x9,9\n7,7\n"s), HasSubstr("'7,7' has no place"));
}

TEST(ForeignPsq, KnowsTheMovesThatItsJudgeSet) {
  const auto file = read_records(psq_start + ("1,1,700\n2,2,0\n"s + psq_names + "1,Freestyle"));
  EXPECT_EQ(given_moves(whole_tree(file.value().games.at(0)).value()), 2U);
}

TEST(ForeignPsq, HasAHeaderAsPiskvorkMeansIt) {
  EXPECT_EQ(told("Piskvorky 15x15, 0:0, 1\n8,8,0\n-1\n"), "gomoku: o: h8 = open");
  Record played = record("gomoku", "o: h8");
  played.players.o.computer = Bot::hard;
  EXPECT_EQ(write_record(played, RecordFormat::psq), "Piskvorky 15x15, 0:1, 1\n8,8,0\n-1\n");
}

TEST(ForeignFiles, MayMixFormatsAndTitles) {
  const std::string text = "Game: classic\nMoves: 5\n";
  EXPECT_EQ(told("(;B[hh])\n" + text + psq_start + "-1\n(;B[aa])" + "\n" + text),
            "gomoku: h8 = open; classic: b2 = open; gomoku: h8 i7 = open; gomoku: a15 = open; "
            "classic: b2 = open");
  for (const std::string title : {"Club night (;-)\n", "(;-)\n", "Fun (;)\n"})
    EXPECT_EQ(told(title + text + "# as in (;B[aa])"), "classic: b2 = open") << title;
  EXPECT_EQ(told("X: human:Ann\nResult: o\n" + text), "classic: b2 = o (Ann, )");
  EXPECT_THAT(told("Result: we won\n" + text), HasSubstr("= open | Game 1: 'we won'"));
}

TEST(ForeignFiles, TellOfWhatFollowsAGameAndIsNone) {
  for (const std::string& first : {"(;B[hh])\n"s, psq_start + "-1\n"s}) {
    EXPECT_THAT(told(first + "Game: gomoko\nMoves: h8"), HasSubstr("'Game: gomoko', after game 1"));
    EXPECT_THAT(told(first + "Result: o\nGame: classic\nMoves: 5"), EndsWith("classic: b2 = o"));
  }
  EXPECT_THAT(told("(;B[hh])\nh8 i9\n(;B[aa])"), HasSubstr("'h8 i9', after game 1"));
}

TEST(ForeignFiles, OfPlayOkEndWhereAnotherFormatBegins) {
  EXPECT_EQ(told("[GameType \"61,15\"]\n\n1. h8 i9\n(;B[aa])"),
            "gomoku-exact: h8 i9 = open; gomoku: a15 = open");
  EXPECT_EQ(told("[Event \"Club night\"]\nGame: classic\nMoves: 5"), "classic: b2 = open");
}

TEST(ForeignFiles, OfRifHaveTheirPlayersAndOutliveABadGame) {
  const std::string rif = R"(<?xml version="1.0"?><database>
    <rules><rule id="1" name="RIF" category="1"><info>x</info></rule><rule id="7" name="Gomoku - Swap2"/></rules>
    <players><player id="1" name="Ann" surname="A &amp; B"/><player id="2" name="Żo" surname=""/></players>
    <tournaments><tournament id="5" name="Cup" start="2019-08-02"/></tournaments><games>
    <game id="1" tournament="5" rule="1" black="1" white="2" bresult="0"><move>h8 h9</move></game>
    <game id="2" rule="7" black="2" white="9" bresult="0.5"><move>h8 h8 i9</move></game>
    </games></database>)";
  EXPECT_THAT(told(rif), StartsWith("renju: h8 h9 = o (Ann A & B, Żo) on 2019-08-02; "
                                    "gomoku-exact: h8 = draw (Żo, ) | Game 2: Move 2:"));
  EXPECT_THAT(told(rif.substr(0, rif.size() - 9)), HasSubstr("not sound XML"));
}

TEST(ForeignFiles, OfPlayOkFollowTheSeatsThroughSwap2) {
  const std::string tags =
      "[Black \"Ann\"]\n[White \"Ola\"]\n[Date \"2026.06.22\"]\n[GameType \"61,15\"]\n\n";
  EXPECT_EQ(told(tags + "1. h8 h9 2. i8 white 3. -- g7 1-0\n\n" + tags +
                 "1. h8 h9 2. i8 black 3. g7 j8 1-0"),
            "gomoku-exact: swap2: h8 h9 i8 @white g7 = x (Ann, Ola) on 2026-06-22; "
            "gomoku-exact: swap2: h8 h9 i8 @black g7 j8 = o (Ola, Ann) on 2026-06-22");
  EXPECT_THAT(told("[GameType \"20\"]\n1. e4"), HasSubstr("other games"));
}

TEST(ForeignFiles, OfBareMovesSayWhichRulesWereGuessed) {
  const auto guessed = [](const char* start) {
    return AllOf(StartsWith(start), HasSubstr("does not name its rules"));
  };
  EXPECT_THAT(told("15\r\n20\r\n2\r\n7 7\r\n0 19\r\n"), guessed("20x15k5: h8 t15 = open"));
  EXPECT_THAT(told("15\n15\n2\n7 7\n"), HasSubstr("mid-game"));
  EXPECT_THAT(told("# mine\n1. H8 i9\n2.g7"), guessed("gomoku: h8 i9 g7 = open"));
  EXPECT_EQ(told("h8i9", {.game = game("renju")}), "renju: h8 i9 = open");
  EXPECT_THAT(told("h8 i9 oops"), HasSubstr("Move 3"));
}

TEST(ForeignFiles, OfRenLibAreTrees) {
  const std::string header = "\xFFRenLib\xFF\3\4" + std::string(10, '\xFF');
  // h8, with a comment; then h9, which is marked and has the sibling i9; and a label on a15.
  const std::string nodes = "\0\0\x78\x08hi\bthere\0\0\x68\xD0\x69\xC0\x01\x43\0\1A\0"s;
  EXPECT_THAT(read_records(header + nodes)->games[0].tree,
              EndsWith(";B[hh]C[hi\nthere]LB[aa:A]\n(;W[hg]TE[1])\n(;W[ig]))\n"));
  EXPECT_THAT(read_records(header + "\x78\x48x\ry\0"s)->games[0].tree, HasSubstr("C[x\ny]"));
  EXPECT_THAT(told(header + nodes.substr(0, 16)), HasSubstr("mid-game"));
  EXPECT_THAT(told(header + "\xF1\x40"), HasSubstr("off the board"));
}

TEST(ForeignFiles, PastALimitAreRefused) {
  EXPECT_THAT(told("(" + std::string(1'000'001, ';') + ")"), HasSubstr("limit of 1000000 moves"));
  std::string forks;
  for (int depth = 0; depth < 10'001; ++depth) forks += "\x01\xC0\x02\x00"s;
  EXPECT_THAT(told("\xFFRenLib\xFF\3\4" + std::string(10, '\xFF') + forks + "\x01\x40"),
              HasSubstr("nested deeper"));
}

TEST(ForeignFiles, OfScoresMayHaveADatedTitle) {
  for (const std::string title : {"Saved 2024-01-02 12:30", "02.01.2024, 9:05:59"})
    EXPECT_EQ(read_scores(title + "\nOla:120\n")->scores, (std::vector<Score>{{"Ola", 120}}))
        << title;
  EXPECT_EQ(read_scores("Team 12:30\n")->scores, (std::vector<Score>{{"Team 12", 30}}));
}

}  // namespace
}  // namespace noughts::test
