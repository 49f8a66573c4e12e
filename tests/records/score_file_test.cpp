#include "records/score_file.hpp"

#include <gmock/gmock.h>

#include "support/helpers.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;

const std::vector<Score> sample{{"Ola", 120}, {"Bożena", 1550}, {"Mr Q", 0}};

TEST(ScoreFile, ReadsEverySample) {
  for (const char* name :
       {"clean.txt", "edited.txt", "notepad-utf16.txt", "windows-1250-crlf.txt"}) {
    EXPECT_EQ(read_score_file(data_file("scores") / name).value().scores, sample) << name;
  }
  EXPECT_THAT(error_of(read_score_file(data_file("scores/bad-line-2.txt"))),
              HasSubstr("bad-line-2.txt: Line 2: The points must be a whole number"));
}

TEST(ScoreFile, ReadsUtf16WithoutAMarkAndOldMacLines) {
  EXPECT_EQ(read_scores(contents(data_file("scores/notepad-utf16.txt")).substr(2)).value().scores,
            sample);
  EXPECT_EQ(read_scores("Ola:120\rBoz\u0307ena:1550\r\rMr Q:0\r\x1A").value().scores, sample);
}

TEST(ScoreFile, SaysWhenItGuessedTheEncoding) {
  EXPECT_THAT(render(read_scores("Bo\xBF:1").value().notices.at(0)), HasSubstr("--encoding"));
  const auto told = read_scores("Bo\xBF:1", "windows-1252").value();
  EXPECT_EQ(told.scores.at(0).name, "Bo¿");
  EXPECT_TRUE(told.notices.empty());
}

TEST(ScoreFile, NamesTheLineOfABadByte) {
  EXPECT_THAT(error_of(read_scores("a:1\r\nb:1\rc\x81:1")),
              HasSubstr("Line 3 is not valid Windows-1250 text."));
  EXPECT_THAT(
      error_of(read_scores("\uFEFFa:1\n\xBF:1")),
      testing::AllOf(HasSubstr("Line 2 is not valid UTF-8 text."), HasSubstr("--encoding")));
  EXPECT_THAT(error_of(read_scores("\uFEFFWynik \xBF:1\nOla:1")), HasSubstr("Line 1 is not valid"));
  EXPECT_EQ(read_scores("Caf\xE9\nBożena:1", "utf-8").value().scores.at(0).name, "Bożena");
}

TEST(ScoreFile, PassesOverHeadingsAndSaysSo) {
  const auto file = read_scores(
                        "Hall of fame:\nTop players: May\nThe best of 2026\nGracz:Pkt\nExported "
                        "2026-01-02 10:30\nNickname : Points\n---\nOla:1")
                        .value();
  EXPECT_EQ(file.scores, (std::vector<Score>{{"Ola", 1}}));
  EXPECT_EQ(file.notices.size(), 7U);
}

TEST(ScoreFile, ADamagedFirstLineIsNoHeading) {
  for (const char* line :
       {"Ola:lots", "Ola 120", "Ola;120", "Ola:-1", "Player:1000000000", "Player 1:12x", ":5",
        "a:b:5", "Ola:1,550", "a name of far too many letters:5"}) {
    EXPECT_THAT(error_of(read_scores(std::string(line) + "\nEla:1\n")), HasSubstr("Line 1: "))
        << line;
  }
}

TEST(ScoreFile, AHeadingBelowTheDataOrAloneIsRefused) {
  EXPECT_THAT(error_of(read_scores("Ola:1\n\nScores\n")), HasSubstr("Line 3: "));
  EXPECT_THAT(error_of(read_scores("Ola,120\nEla,5\n")), HasSubstr("Line 1: "));
}

TEST(ScoreFile, TheLimitsThemselvesAreAllowed) {
  EXPECT_EQ(read_scores("A:999999999\na:000").value().scores,
            (std::vector<Score>{{"A", most_points}, {"a", 0}}));
  EXPECT_TRUE(read_scores("\n").value().scores.empty());
}

}  // namespace
}  // namespace noughts::test
