#include "text/language.hpp"

#include <cstdlib>
#include <regex>
#include <set>

#include <gmock/gmock.h>

#include "support/helpers.hpp"
#include "support/process.hpp"
#include "text/descriptions.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;

class Languages : public testing::Test {
 protected:
  Languages() {
    for (const char* name : {"NOUGHTS_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
      unsetenv(name);
  }

  void add(const std::string& path, const std::string& entries) const {
    const std::string header =
        "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n";
    ASSERT_EQ(run({{"msgfmt", "-o", home.write(path, ""), "-"}}, header + entries).status, 0);
  }

  std::string chosen(const std::optional<std::string>& flag,
                     const std::optional<std::string>& setting) const {
    return choose_language(folders, flag, setting).value().language.code();
  }

  TempFolder home;
  Folders folders{.data = home.path(),
                  .settings = {},
                  .programs = {},
                  .catalogues = build_folder() / "share/locale"};
};

TEST_F(Languages, PolishHasThreePluralForms) {
  const Language polish = Language::load(folders, "pl").value();
  EXPECT_EQ(polish.name(), "Polski");
  EXPECT_EQ(polish(points_label(1)), "1 punkt");
  EXPECT_EQ(polish(points_label(22)), "22 punkty");
  EXPECT_EQ(polish(points_label(12)), "12 punktów");
  EXPECT_EQ(polish(points_label(0)), "0 punktów");
}

TEST_F(Languages, ADroppedFileAddsOneThatFallsBackToEnglish) {
  const std::string entries =
      "msgid \"Guest\"\nmsgstr \"Gäst\"\nmsgid \"{0} won\"\nmsgstr \"{7} {\"\n";
  for (const auto& [path, code] : {std::pair{"sv.mo", "sv"},
                                   {"languages/pt_BR.mo", "pt-br"},
                                   {"locale/da/LC_MESSAGES/noughts.mo", "da_DK.UTF-8"}}) {
    add(path, entries);
    const Language added = Language::load(folders, code).value();
    EXPECT_EQ(added(message("Guest")), "Gäst");
    EXPECT_EQ(added(points_label(2)), "2 points");
    EXPECT_EQ(added(message("{0} won", "X")), "X won") << "a malformed translation";
    EXPECT_EQ(added.name(), added.code());
  }
  EXPECT_EQ(Language::available(folders).size(), 5U);
  EXPECT_EQ(Language::available(folders).front().name(), "English");
}

TEST_F(Languages, TheUsersFileOverridesOursMessageByMessage) {
  add("pl.mo", "msgid \"Guest\"\nmsgstr \"Anonim\"\n");
  const Language polish = Language::load(folders, "pl").value();
  EXPECT_EQ(polish(message("Guest")), "Anonim");
  EXPECT_EQ(polish(message("Back")), "Wstecz");
}

TEST_F(Languages, ADamagedOrUnknownOneIsNamed) {
  const std::string polish = contents(folders.catalogues / "pl/LC_MESSAGES/noughts.mo");
  for (const std::string& bytes :
       {std::string(), std::string("msgid \"not compiled\""), polish.substr(0, 99)}) {
    const std::string path = home.write("de.mo", bytes);
    EXPECT_THAT(error_of(Language::load(folders, "de")), HasSubstr(path + " is not a gettext"));
  }
  EXPECT_THAT(error_of(Language::load(folders, "../pl")),
              HasSubstr("The languages are de, en, pl."));
}

TEST_F(Languages, FlagBeatsEnvironmentBeatsSettingBeatsLocale) {
  EXPECT_EQ(chosen({}, {}), "en");
  setenv("LANG", "fi_FI.UTF-8", 1);
  EXPECT_EQ(chosen({}, "gone"), "en");
  EXPECT_THAT(render(*choose_language(folders, {}, "gone")->warning),
              HasSubstr("no language 'gone'"));
  setenv("LC_MESSAGES", "pl_PL.UTF-8", 1);
  EXPECT_EQ(chosen({}, {}), "pl");
  EXPECT_EQ(chosen({}, "en"), "en");
  setenv("NOUGHTS_LANG", "pl", 1);
  EXPECT_EQ(chosen({}, "en"), "pl");
  EXPECT_EQ(chosen("en", "pl"), "en");
}

std::set<std::string> placeholders(const std::string& pattern) {
  static const std::regex braces(R"(\{[^}]*\})");
  return {std::sregex_token_iterator(pattern.begin(), pattern.end(), braces), {}};
}

TEST(Translations, CoverEveryMessageWithItsPlaceholders) {
  const TempFolder folder;
  const Finished extracted = run({{source_folder() / "scripts/messages", "template"}});
  ASSERT_GT(count(extracted.out, "\nmsgid "), 250U) << extracted.err;
  const std::string all = folder.write("all.pot", extracted.out);

  for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "po")) {
    if (entry.path().extension() != ".po") continue;
    EXPECT_EQ(run({{"msgcmp", entry.path(), all}}).err, "") << "run scripts/messages update";
    std::set<std::string> expected;
    for (const std::string& line : split(run({{"msgcat", "--no-wrap", entry.path()}}).out, '\n')) {
      if (line.starts_with("msgid ")) expected = placeholders(line);
      if (line.starts_with("msgstr")) {
        EXPECT_EQ(placeholders(line), expected) << line;
      }
    }
  }
}

}  // namespace
}  // namespace noughts::test
