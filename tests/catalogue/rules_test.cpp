#include "catalogue/every_game.hpp"
#include "records/names.hpp"
#include "records/notation.hpp"
#include "records/record_file.hpp"
#include "screens/setup.hpp"
#include "support/record_files.hpp"
#include "text/descriptions.hpp"

namespace noughts::test {
namespace {

std::vector<std::string_view> entry_names() {
  std::vector<std::string_view> names(catalogue.size());
  std::ranges::transform(catalogue, names.begin(), &CatalogueEntry::name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EveryEntry, testing::ValuesIn(entry_names()),
                         [](const auto& named) {
                           std::string name(named.param);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST_P(EveryEntry, IsFoundByItsNamesAndOfferedInTheMenu) {
  EXPECT_EQ(game(ruleset_name(rules())), rules());
  EXPECT_EQ(game(familiar_name(rules())), rules());
  EXPECT_EQ(std::ranges::count(catalogue, rules(), &CatalogueEntry::rules), 1);
  EXPECT_THAT(game_choice(true).values, testing::Contains(&entry()));
}

TEST_P(EveryEntry, IsKnownToTheManPageAndTheCompletion) {
  if (entry().is_custom) return;
  std::string manual = contents(source_folder() / "apps/cli/noughts.6");
  std::erase(manual, '\\');
  EXPECT_THAT(manual, testing::HasSubstr(std::string(entry().name)));
  EXPECT_THAT(contents(source_folder() / "apps/cli/completion.bash"),
              testing::HasSubstr(std::string(entry().name)));
}

TEST_P(EveryEntry, HasItsWordsASquarePictureAndAnExample) {
  const Description words = describe(rules());
  for (const Message& text : {words.title, words.summary, words.goal, words.guide.at(0)}) {
    EXPECT_NE(render(text), "");
  }
  const std::vector<std::string> rows = split(words.picture, ' ');
  EXPECT_THAT(rows, testing::Each(testing::SizeIs(rows.size())));
  EXPECT_FALSE(example_game(rules()).moves.empty());
}

TEST_P(EveryEntry, AllowsJustTheCellsThatItListsAndComesToAnEnd) {
  const Size size = size_of(rules());
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const Record played = whole_game(seed);
    Position position(rules(), played.first);
    for (const Move& move : played.moves) {
      const std::set<Cell> legal = legal_cells(position);
      ASSERT_EQ(position.legal_count(), std::ssize(legal));
      for (int index = 0; index < size.area(); ++index) {
        ASSERT_EQ(!position.check(size.cell_at(index)), legal.contains(size.cell_at(index)));
      }
      ASSERT_EQ(position.check({size.width, 0}), Illegal::off_board);
      const Mark mover = position.turn();
      ASSERT_TRUE(position.replay(move));
      ASSERT_EQ(position.at(move.cell), mover);
      ASSERT_EQ(position.turn(), other(mover));
    }
    EXPECT_NE(position.outcome(), Outcome::open);
    EXPECT_EQ(position.legal_count(), 0);
    EXPECT_TRUE(legal_cells(position).empty());
    EXPECT_EQ(position.check({0, 0}), Illegal::game_over);
    EXPECT_NE(render(describe_position(position)), "");
  }
}

TEST_P(EveryEntry, ReadsBackFromItsNotationAndFromEachFormatThatTakesIt) {
  const Record played = whole_game(7);
  EXPECT_EQ(record(ruleset_name(rules()), format_position(played.first, played.moves)), played);
  ASSERT_TRUE(write_record(played, RecordFormat::text));
  for (const auto format : {RecordFormat::text, RecordFormat::sgf, RecordFormat::psq}) {
    if (const auto text = write_record(played, format)) {
      EXPECT_EQ(records_in(*text).value(), std::vector{played}) << *text;
    }
  }
}

}  // namespace
}  // namespace noughts::test
