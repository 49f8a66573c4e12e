#include "records/nicknames.hpp"

#include <gmock/gmock.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "records/player.hpp"
#include "records/score_file.hpp"
#include "support/helpers.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;

TEST(Nicknames, AreTrimmedComposedAndCountedInCharacters) {
  EXPECT_EQ(parse_nickname("  Boz\u0307ena\u00A0"), "Bożena");
  EXPECT_TRUE(parse_nickname("żżżżżżżżżżżżżżżżżżżż"));
  EXPECT_THAT(error_of(parse_nickname("żżżżżżżżżżżżżżżżżżżżż")), HasSubstr("at most 20"));
  EXPECT_THAT(error_of(parse_nickname(" ")), HasSubstr("at least one"));
  EXPECT_THAT(error_of(parse_nickname("a:b")), HasSubstr("':'"));
  EXPECT_THAT(error_of(parse_nickname("a\033b")), HasSubstr("control"));
  EXPECT_THAT(error_of(parse_nickname("a\u0085b")), HasSubstr("control"));
  EXPECT_THAT(error_of(parse_nickname("a\xFF")), HasSubstr("UTF-8"));
}

TEST(Nicknames, NeedSomethingThatCanBeSeen) {
  for (const char* name :
       {"\u200B", "\u3164", "\u2800 \u2800", "\u200D\uFE0F", "\u115F\u1160", "\u0301"}) {
    EXPECT_THAT(error_of(parse_optional_nickname(name)), HasSubstr("can be seen"));
  }
}

TEST(Nicknames, AreNotToldApartByAnyCharacterThatUnicodeIgnores) {
  for (UChar32 code = 0; code <= UCHAR_MAX_VALUE; ++code) {
    const auto has = [code](UProperty property) {
      return u_hasBinaryProperty(code, property) != 0;
    };
    const bool is_markless_format =
        u_charType(code) == U_FORMAT_CHAR && !has(UCHAR_PREPENDED_CONCATENATION_MARK);
    if (!has(UCHAR_DEFAULT_IGNORABLE_CODE_POINT) && !is_markless_format) continue;
    std::string character;
    icu::UnicodeString(code).toUTF8String(character);
    ASSERT_FALSE(parse_nickname(character)) << code;
    // One that could reorder the text around it is refused.
    ASSERT_EQ(parse_nickname("Ann" + character).value_or("Ann"), "Ann") << code;
  }
  EXPECT_EQ(parse_nickname("\u200E Boz\u200B\u0307ena\u3164K"), "Bożena K");
}

TEST(Nicknames, KeepWhatShapesLettersAndEmoji) {
  for (const char* name :
       {"علی\u200Cرضا", "ശ്രീജിത്\u200D", "葛\U000E0100城", "Ann 👩\u200D🚀", "❤\uFE0F\u200D🔥",
        "1\uFE0F\u20E3", "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"}) {
    EXPECT_EQ(parse_nickname(name), name);
  }
}

TEST(Nicknames, ThatAreStoredOpenAsTheyAre) {
  EXPECT_EQ(parse_player("human:\u200B").value().name, "\u200B");
  const std::string file = "Ann:5\nAnn\u200B:7\n\u3164:9\n";
  EXPECT_EQ(write_scores(read_scores(file, std::nullopt).value().scores), file);
}

}  // namespace
}  // namespace noughts::test
