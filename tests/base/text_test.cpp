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

TEST(Encoding, FindsUtf16BehindALongTitleInAnotherScript) {
  std::string bytes;
  for (int letter = 0; letter < 40; ++letter) bytes += "\x16\x04";
  EXPECT_THAT(decode_text(bytes + ":\0"
                                  "5\0\n\0"s)
                  ->text,
              testing::EndsWith("ЖЖ:5\n"));
  EXPECT_EQ(decode_text("1\0\n2\n"s)->text, "1\0\n2\n"s) << "one stray zero is not UTF-16";
}

TEST(Encoding, FollowsEveryByteOrderMark) {
  for (const std::string& bytes : {"\uFEFFż"s, "\xFF\xFE\x7C\x01"s, "\xFE\xFF\x01\x7C"s,
                                   "\xFF\xFE\0\0\x7C\x01\0\0"s, "\0\0\xFE\xFF\0\0\x01\x7C"s}) {
    EXPECT_EQ(decode_text(bytes)->text, "\uFEFFż");
  }
}

TEST(Encoding, KnowsTheUsualNames) {
  for (const auto& [name, bytes, text] : {std::tuple{"latin1", "\xF8", "ø"},
                                          {"windows-1252", "\x8A", "Š"},
                                          {"CP1250", "\xBF", "ż"},
                                          {"iso-8859-2", "\xB1", "ą"},
                                          {"cp852", "\xBE", "ż"},
                                          {"koi8-r", "\xF6", "Ж"},
                                          {"gbk", "\xCC\xEC", "天"},
                                          {"utf8", "ż", "ż"},
                                          {"utf-16", "\x7C\x01", "ż"},
                                          {"utf-16be", "\x01\x7C", "ż"}}) {
    EXPECT_EQ(decode_text(bytes, name).value().text, text) << name;
  }
  EXPECT_THAT(error_of(decode_text("a", "klingon")), HasSubstr("no encoding 'klingon'"));
}

TEST(Encoding, KnowsTheNamesOfIconvOnLinux) {
  EXPECT_EQ(decode_text("\xAA", "iso-8859-16").value().text, "Ș");
  EXPECT_EQ(decode_text("\xBF", "ms-ee").value().text, "ż");
  EXPECT_EQ(error_of(decode_text("\x81", "ms-ee")), "The file is not valid ms-ee text.");
}

TEST(Encoding, AByteWithNoMeaningShows) {
  for (const char* name :
       {"utf-8", "windows-1250", "latin1", "shift_jis", "gbk", "ascii", "utf-16"}) {
    EXPECT_TRUE(is_garbled(decode_text("\x81", name)->text)) << name;
  }
}

TEST(Encoding, AStreamMayBreakInsideACharacter) {
  const std::string bytes = "a\0b\0\x3D\xD8\x00\xDE"s;
  const Decoder decode = utf16_decoder(bytes);
  std::string text;
  for (const char byte : bytes) text += decode({&byte, 1});
  EXPECT_EQ(text, "ab\U0001F600");
  EXPECT_TRUE(utf16_decoder("\xFF\xFE\r\0\n\0"s)) << "a blank first line is enough";
}

}  // namespace
}  // namespace noughts::test
