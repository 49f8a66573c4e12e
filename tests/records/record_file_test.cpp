#include "records/record_file.hpp"

#include <map>

#include <gmock/gmock.h>

#include "board/random.hpp"
#include "records/names.hpp"
#include "records/notation.hpp"
#include "support/helpers.hpp"
#include "support/record_files.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;

/// Each game as "rules: moves = result", or the error.
std::string read(std::string_view bytes) {
  const auto records = records_in(bytes);
  if (!records) return render(records.error());
  std::string text;
  for (const Record& one : *records) {
    text += (text.empty() ? "" : "; ") + familiar_name(one.rules) + ": " +
            format_position(one.first, one.moves) + " = " +
            std::string(outcome_name(one.verdict.outcome));
  }
  return text;
}

/// The name of X in the last game, or the error.
std::string name_in(std::string_view bytes) {
  const auto records = records_in(bytes);
  return records ? records->back().players.x.name : render(records.error());
}

TEST(Records, EveryGameReadsBackTheSameOrIsRefused) {
  std::map<RecordFormat, int> held;
  Random random(4);
  for (const std::string& name : every_kind_of_game()) {
    for (int round = 0; round < 20; ++round) {
      Record original =
          random_record(game(name), random.next(), static_cast<std::size_t>(random.below(150)));
      if (original.verdict.outcome == Outcome::open && random.coin()) {
        original.verdict = random.coin() ? Verdict{Outcome::draw, Ending::agreement}
                                         : Verdict{Outcome::o_wins, Ending::resignation};
      }
      for (const auto format : {RecordFormat::psq, RecordFormat::sgf, RecordFormat::text}) {
        if (format == RecordFormat::sgf)
          original.players = {{.name = "Ż] (;\\"}, {.computer = Bot::hard}};
        const auto text = write_record(original, format);
        if (!text) continue;
        ++held[format];
        ASSERT_EQ(records_in(*text), std::vector{original}) << *text;
      }
    }
  }
  const auto games = std::ssize(every_kind_of_game());
  EXPECT_EQ(held[RecordFormat::text], games * 20);
  EXPECT_EQ(held[RecordFormat::sgf], (games - 4) * 20) << "all but Ultimate's three, and 2x70";
  EXPECT_GT(held[RecordFormat::psq], 0);
}

TEST(Records, AFormatSaysWhyItCannotHoldAGame) {
  const auto why = [](const Record& one, RecordFormat format) {
    return error_of(write_record(one, format));
  };
  EXPECT_THAT(why(record("ultimate", "-"), RecordFormat::sgf), HasSubstr("Ultimate"));
  EXPECT_THAT(why(record("53x5k5", "-"), RecordFormat::sgf), HasSubstr("side over 52"));
  EXPECT_THAT(why(record("ultimate", "-"), RecordFormat::psq), HasSubstr("Ultimate"));
  EXPECT_THAT(why(record("classic", "-"), RecordFormat::psq), HasSubstr("five or more"));
  EXPECT_THAT(why(record("gomoku-exact", "-"), RecordFormat::psq), HasSubstr("five or more"));
  EXPECT_THAT(why(record("gomoku", "h8", Outcome::x_wins), RecordFormat::psq),
              HasSubstr("resignation"));
}

TEST(Records, AnotherKindOfFileIsNamedAsSuch) {
  for (const char* bytes : {"", "Ola:120\n", "\x89PNG\r\n\x81"}) {
    EXPECT_EQ(read(bytes), "It holds no game record that Noughts can read.");
  }
}

TEST(Sgf, CountsRowsFromTheTopAndColumnsPastZ) {
  EXPECT_EQ(read("(;SZ[30:7];B[aa];W[Ag])"), "30x7k5: a7 aa1 = open");
}

TEST(Sgf, TakesTheFirstBranchAtEachFork) {
  EXPECT_EQ(read("(;GM[4]SZ[15];B[hh](;W[ih](;B[aa])(;B[bb];W[bb]))(;W[ig]))"),
            "gomoku: h8 i8 a15 = open");
}

TEST(Sgf, BearsWithWhatRealFilesDo) {
  EXPECT_EQ(read("From: a club (the second)\r\n(\r\n ;B[hh]GM[5]SZ[15]XQ2[own]AddWhite[];;"
                 "C[a \\] and (;B[aa\\]) inside]\nW [ig] LB[aa:1][bb:2];)junk(;SZ[3];W[bb])"),
            "gomoku: h8 i9 = open; classic: o: b2 = open");
}

TEST(Sgf, ReadsBytesThatAreNotWhatItDeclares) {
  // The second byte of the first comment is a backslash, and of the second a bracket.
  EXPECT_EQ(read("(;CA[UTF-8]SZ[15]C[\x95\x5C];B[hh]C[\x83\x5D];W[ih])"), "gomoku: h8 i8 = open");
  const auto latin = records_in("(;SZ[15]PB[Ren\xE9];B[hh];W[ih])");
  EXPECT_EQ(latin->front().players.x.name, "René");
  EXPECT_EQ(latin->front().moves.size(), 2U);
}

TEST(Sgf, ReadsANameInTheEncodingThatItsGameDeclares) {
  EXPECT_EQ(name_in("(;CA[latin1])(;PB[Bo\xBF"
                    "ena]CA[windows-1250])"),
            "Bożena");
  EXPECT_EQ(name_in("(;CA[Shift_JIS]PB[\x83\x5D\x95\x5C]C[(\x83\x5D)];B[hh])"), "ゾ表");
  EXPECT_EQ(name_in("(;CA[gb2312]C[\xE9]PB[Ż\\] ż])"), "Ż] ż") << "UTF-8 overrules it";
}

TEST(Sgf, AStrayByteSwallowsNoMove) {
  for (const std::string comment :
       {"\xE9", "\xE9\\\\", "\xE9\\] more", "\x95\x5C\\]", "(\x83\x5D)"}) {
    EXPECT_EQ(read("(;C[" + comment + "];B[hh];W[ih])"), "gomoku: h8 i8 = open") << comment;
  }
}

TEST(Records, AStrayByteOutsideTheGameDoesNoHarm) {
  EXPECT_EQ(name_in("Caf\xE9\nGame: classic\n# caf\xE9\nX: human:Bożena\nMoves: 5"), "Bożena");
  EXPECT_EQ(name_in("\uFEFFGame: classic\n# caf\xE9\nX: human:Bożena\nMoves: 5"), "Bożena");
  EXPECT_EQ(read("Caf\xE9\nPiskvorky 15x15, 11:11, 0\n8,8,0\nRen\xE9.exe\n"), "gomoku: h8 = open");
}

TEST(Records, ANameThatIsNotTextIsRefusedWithItsLine) {
  for (const char* bytes :
       {"Game: classic\rX: human:S\xF8ren\rMoves: 5", "(;CA[UTF-8]\r\nPB[S\xF8ren])",
        "(;CA[klingon]\nPW[S\xF8ren])", "(;\nPB[\x8Aimon])", "\uFEFF(;\nPB[S\xF8ren])"}) {
    EXPECT_THAT(name_in(bytes),
                testing::AllOf(HasSubstr("Line 2 is not valid"), HasSubstr("--encoding")));
  }
}

TEST(Sgf, TheBoardOverrulesTheDeclaredResult) {
  EXPECT_EQ(read("(;SZ[3]RE[W+1];B[aa];W[ab];B[ba];W[bb];B[ca])"), "classic: a3 a2 b3 b2 c3 = x");
  EXPECT_EQ(read("(;RU[1]RE[W+Time];B[hh])"), "gomoku-exact: h8 = o");
}

TEST(Sgf, NamesTheGameAndTheMoveThatIsWrong) {
  EXPECT_EQ(read("(;B[aa])(;B[hh];W[ih];B[hh])"), "Game 2: Move 3: Cell h8 is already taken.");
  EXPECT_EQ(read("(;B[aa];B[bb])"), "Game 1: Move 2: X moves twice running.");
  EXPECT_EQ(read("(;B[uu])"), "Game 1: Move 1: The point uu is off the 15x15 board.");
  EXPECT_THAT(read("(;B[aa];W[a])"), HasSubstr("Move 2: 'a' is not a point"));
  EXPECT_THAT(read("(;SZ[53])"), HasSubstr("1 to 52"));
  EXPECT_EQ(read("(;B[aa];W[b"), "Game 1: The file ends in mid-game.");
}

TEST(Sgf, NestsTenThousandDeepAndNoDeeper) {
  const auto nested = [](std::size_t depth) {
    std::string text;
    for (std::size_t level = 0; level < depth; ++level) text += "(;";
    return text + "B[hh]" + std::string(depth, ')');
  };
  EXPECT_EQ(read(nested(10'000)), "gomoku: h8 = open");
  EXPECT_THAT(read(nested(10'001)), HasSubstr("limit of 10000"));
}

TEST(Psq, TakesTheResultFromTheMovesNotTheTrailer) {
  EXPECT_EQ(
      read("Piskvorky 20x15, 11:11, 0\r\n1,1,0\r\n1,15,9\r\n2,1,0\r\n2,15,0\r\n3,1,0\r\n3,15,0\r\n"
           "4,1,0\r\n4,15,0\r\n5,1,0\r\none.zip\r\n2nd.exe\r\n-1\r\n2,Freestyle15_1\r\n"),
      "20x15k5: a15 a1 b15 b1 c15 c1 d15 d1 e15 = x");
}

TEST(Psq, PlayAfterALineOfSixMeansExactlyFive) {
  EXPECT_THAT(read("Piskvorky 15x15, 11:11, 0\n1,1,0\n1,9,0\n2,1,0\n3,9,0\n3,1,0\n5,9,0\n5,1,0\n"
                   "7,9,0\n6,1,0\n9,9,0\n4,1,0\n11,9,0\n"),
              testing::StartsWith("gomoku-exact:"));
}

TEST(Psq, ADamagedMoveDoesNotCutTheGameShort) {
  const std::string start = "Piskvorky 15x15, 11:11, 0\n8,8,0\n";
  EXPECT_THAT(read(start + "7,x,0\n"), HasSubstr("Line 3"));
  EXPECT_THAT(read(start + "oops\n9,9,0\n"), HasSubstr("Line 4"));
  EXPECT_THAT(read(start + "7,"), HasSubstr("Line 3"));
  EXPECT_EQ(read(start + "8,8,0\n"), "Game 1: Move 2: Cell h8 is already taken.");
  EXPECT_EQ(read(start + "16,1,0\n"), "Game 1: Move 2: The point 16,1 is off the 15x15 board.");
}

TEST(TextRecord, IsWrittenAsTheManualShows) {
  Record played = record("nine-in-one", "o: i2 i4 i3 i7 i1 @5", Outcome::o_wins);
  played.players = {{.name = "Ann"}, {.computer = Bot::hard}};
  EXPECT_EQ(write_record(played, RecordFormat::text),
            "Game: nine-in-one\nX: human:Ann\nO: hard\nResult: o\nMoves: o: i2 i4 i3 i7 i1 @5\n");
}

TEST(TextRecord, ReadsOneTypedByHand) {
  EXPECT_EQ(read("\uFEFFOur evening\r\n\r\n GAME : Gomoku \r\n# a good one\r\nmoves:\r\no: H8, "
                 "i9\r\ng7\r\n"
                 "result: Draw\r\ngame: classic\rmoves: -"),
            "gomoku: o: h8 i9 g7 = draw; classic: - = open");
}

TEST(Records, KeepALossOnTimeOrByAbsence) {
  for (const auto& [ending, in_text, in_sgf] :
       {std::tuple{Ending::time, "Result: o\nEnding: time\n", "RE[W+T]"},
        std::tuple{Ending::absence, "Result: o\nEnding: absence\n", "RE[W+F]"}}) {
    Record lost = record("gomoku", "h8 h9", Outcome::o_wins);
    lost.verdict.ending = ending;
    for (const auto& [format, words] :
         {std::pair{RecordFormat::text, in_text}, std::pair{RecordFormat::sgf, in_sgf}}) {
      const std::string written = write_record(lost, format).value();
      EXPECT_THAT(written, HasSubstr(words));
      EXPECT_EQ(records_in(written), std::vector{lost});
    }
    EXPECT_THAT(error_of(write_record(lost, RecordFormat::psq)), HasSubstr("cannot hold a result"));
  }
}

TEST(TextRecord, RefusesAnEndingThatDoesNotFit) {
  for (const std::string rest : {"Result: x\nMoves: 14253", "Result: draw\nMoves: 1", "Moves: 1"}) {
    EXPECT_THAT(read("Game: classic\nEnding: time\n" + rest), HasSubstr("The ending can be"));
  }
  const std::string resigned = "Game: classic\nResult: x\nMoves: 1\n";
  EXPECT_THAT(read(resigned + "Ending: abandonment"), HasSubstr("The ending can be"));
  EXPECT_EQ(read(resigned + "ending: Resignation"), "classic: a3 = x");
}

TEST(TextRecord, NamesWhatIsWrong) {
  EXPECT_EQ(read("Game: classic\nMoves: 1\nGame: classic\nMoves: 5 5"),
            "Game 2: Move 2: Cell 5 (b2) is already taken.");
  EXPECT_THAT(read("Game: chess\nMoves: -"), HasSubstr("no game 'chess'"));
  EXPECT_THAT(read("Game: classic\nWho: me\nMoves: -"), HasSubstr("Line 2"));
  EXPECT_THAT(read("Game: classic\nResult: o\nMoves: 14253"),
              HasSubstr("given as o, but the moves give x"));
}

}  // namespace
}  // namespace noughts::test
