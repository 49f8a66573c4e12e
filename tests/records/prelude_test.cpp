#include <gmock/gmock.h>

#include "records/notation.hpp"
#include "records/record_file.hpp"
#include "support/helpers.hpp"
#include "support/record_files.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;

std::string reread(std::string_view name, std::string_view text) {
  auto replay = parse_position(game(name), text);
  return replay ? format_position(std::move(*replay).finish()) : render(explain(replay.error()));
}

TEST(SetUps, HaveStonesThatAreNoMoves) {
  const Record start = record("gomoku", "x=h8i9j9 o=h9 o: k9");
  EXPECT_EQ(start.moves.size(), 1U);
  EXPECT_EQ(start.position_after(0).at(cell("j9")), Mark::x);
  EXPECT_EQ(start.position_after(1).at(cell("k9")), Mark::o);
  EXPECT_EQ(reread("gomoku", "O=H9 X=h8,i9 O: k9"), "x=h8i9 o=h9 o: k9");
  EXPECT_EQ(reread("4x4k3", "o=b2"), "o=b2 -");
}

TEST(SetUps, AreRefusedWithTheirCause) {
  EXPECT_THAT(reread("gomoku", "x=h8 o=h8"), HasSubstr("h8 twice"));
  EXPECT_THAT(reread("classic", "x=a1a2a3"), HasSubstr("winning line"));
  EXPECT_THAT(reread("renju", "o=a1a2a3a4a5a6"), HasSubstr("winning line"));
  EXPECT_THAT(reread("classic", "x=d1"), HasSubstr("d1"));
  EXPECT_THAT(reread("ultimate", "x=a1"), HasSubstr("Only k in a row and renju"));
  EXPECT_THAT(reread("gomoku", "x=h8 h8"), HasSubstr("Move 1"));
}

TEST(Swap2Records, NeedEachChoiceInItsPlace) {
  EXPECT_THAT(reread("gomoku", "swap2: h8 h9 i8 g7"), HasSubstr("needs a choice"));
  EXPECT_THAT(reread("gomoku", "swap2: h8 @black"), HasSubstr("no such choice"));
  EXPECT_THAT(reread("gomoku", "h8 h9 i8 @black"), HasSubstr("no such choice"));
  EXPECT_THAT(reread("classic", "swap2: -"), HasSubstr("Only gomoku"));
}

TEST(Preludes, SurviveTextAndSgfAndAreRefusedByPsq) {
  for (const Record& written :
       {record("gomoku", "x=h8i9j9 o=h9 o: k9"), record("gomoku", "o=a1 o:"),
        record("renju", "swap2: h8 h9 i8 @two g7 j8 @black k8"), record("renju", "x=f8g8h9h10 h8"),
        record("gomoku-exact", "balanced: x=c3h8 o=d4 o: e5")}) {
    for (const RecordFormat format : {RecordFormat::text, RecordFormat::sgf}) {
      const std::string file = write_record(written, format).value();
      EXPECT_EQ(records_in(file).value().at(0), written) << file;
    }
    EXPECT_THAT(error_of(write_record(written, RecordFormat::psq)), HasSubstr("PSQ"));
  }
}

}  // namespace
}  // namespace noughts::test
