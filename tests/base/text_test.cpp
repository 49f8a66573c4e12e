#include <gmock/gmock.h>

#include "base/encoding.hpp"
#include "base/unicode.hpp"
#include "support/helpers.hpp"

namespace noughts::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

TEST(Unicode, TrimsAnyWhiteSpaceButNoBrokenBytes) {
  EXPECT_EQ(trim("\uFEFF \u00A0a b\u3000\r\n"), "a b");
  EXPECT_EQ(trim(" \xA0 "), "\xA0");
  EXPECT_EQ(trim(" \t"), "");
}

TEST(Unicode, MeasuresCharactersAndColumns) {
  EXPECT_EQ(count_characters("Bożena"), 6U);
  EXPECT_EQ(display_width("五子ż"), 5U);
  EXPECT_EQ(to_lower("PONÓW"), "ponów");
}

TEST(Messages, ArgumentsStayText) {
  EXPECT_EQ(render(message("<{0}>", "{1}\033[2J\xFF\u202E\u202C")),
            "<{1}\uFFFD[2J\uFFFD\uFFFD\uFFFD>");
}

TEST(Messages, EnglishHasTwoPluralForms) {
  EXPECT_EQ(render(counted("{0} cat", "{0} cats", 1)), "1 cat");
  EXPECT_EQ(render(counted("{0} cat", "{0} cats", 0)), "0 cats");
}

TEST(Encoding, FindsUtf16WithoutAByteOrderMark) {
  EXPECT_EQ(decode_text("O\0l\0a\0"s)->text, "Ola");
  EXPECT_EQ(decode_text("\0O\0l\0a"s)->text, "Ola");
}

TEST(Encoding, NamesTheLineOfABadByte) {
  EXPECT_EQ(error_of(decode_text("a\r\nb\rc\x81")), "Line 3 is not valid Windows-1250 text.");
  EXPECT_EQ(error_of(decode_text("\uFEFFa\n\xBF")), "Line 2 is not valid UTF-8 text.");
  EXPECT_THAT(error_of(decode_text("a", "klingon")), HasSubstr("no encoding 'klingon'"));
}

}  // namespace
}  // namespace noughts::test
