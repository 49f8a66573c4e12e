#include "support/with_store.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;
using ScoreCopy = WithStore;

TEST_F(ScoreCopy, ASecondImportOfTheSameScoresWritesNothing) {
  const Scores file{{"Ann", 10}, {"Cy", 3}, {"Cy", 1}};
  ASSERT_EQ(store.import_scores(file), 2);
  const std::string bytes = contents(store.database_path());
  EXPECT_EQ(store.import_scores(file), 0);
  EXPECT_EQ(contents(store.database_path()), bytes);
}

TEST_F(ScoreCopy, FollowsEveryChangeOfNamesOrPoints) {
  store.enrol("Bożena");
  EXPECT_EQ(contents(folder / "dat.txt"), "Bożena:0\n");
  save(anns_game(x_wins_classic));
  EXPECT_EQ(contents(folder / "dat.txt"), "Ann:50\nBożena:0\n");
  store.rename_profile("Ann", "Ola");
  store.delete_profile("Bożena");
  EXPECT_EQ(contents(folder / "dat.txt"), "Ola:50\n");
  store.delete_profile("Ola");
  EXPECT_EQ(contents(folder / "dat.txt"), "");
}

TEST_F(ScoreCopy, OneFoundInANewFolderIsImportedFirstAndOnce) {
  folder.write("dat.txt", "Ann:7\r\nBo\xBF:9\r\n");
  EXPECT_EQ(scores(), (Scores{{"Boż", 9}, {"Ann", 7}}));
  EXPECT_THAT(render(store.take_notices().at(1)), HasSubstr("Imported 2 scores"));
  EXPECT_EQ(contents(folder / "dat-1.txt"), "Ann:7\r\nBo\xBF:9\r\n") << "for --encoding";
  EXPECT_EQ(contents(folder / "dat.txt"), "Boż:9\nAnn:7\n");

  folder.write("dat.txt", "Ann:1000\n");
  Store later(folder.path());
  EXPECT_EQ(later.ranking(), scores());
}

TEST_F(ScoreCopy, OneThatSomeoneEditedIsKeptAside) {
  store.enrol("Ann");
  store.enrol("Bo");
  EXPECT_TRUE(store.take_notices().empty());
  folder.write("dat.txt", "Old:900\n");
  store.enrol("Cy");
  EXPECT_THAT(render(store.take_notices().at(0)), HasSubstr("dat-1.txt"));
  EXPECT_EQ(contents(folder / "dat-1.txt"), "Old:900\n");
}

TEST_F(ScoreCopy, ABadOneIsNamedAndKeptUntilItIsMended) {
  folder.write("dat.txt", "Ola:7\nBo:lots\n");
  save(anns_game(x_wins_classic));
  const auto notices = store.take_notices();
  ASSERT_EQ(notices.size(), 1U);
  EXPECT_THAT(render(notices[0]), HasSubstr("Line 2"));
  EXPECT_EQ(contents(folder / "dat.txt"), "Ola:7\nBo:lots\n");

  folder.write("dat.txt", "Ola:7\n");
  Store later(folder.path());
  EXPECT_EQ(later.ranking(), (Scores{{"Ann", 50}, {"Ola", 7}}));
}

TEST_F(ScoreCopy, OneThatCouldNotBeWrittenIsWrittenNextTime) {
  store.enrol("Ann");
  std::filesystem::remove(folder / "dat.txt");
  std::filesystem::create_directory(folder / "dat.txt");
  save(anns_game(x_wins_classic));
  EXPECT_THAT(render(store.take_notices().at(0)), HasSubstr("dat.txt"));

  std::filesystem::remove(folder / "dat.txt");
  folder.write("dat.txt", "Ann:0\n");
  Store later(folder.path());
  ASSERT_TRUE(later.ranking());
  EXPECT_EQ(contents(folder / "dat.txt"), "Ann:50\n");
}

}  // namespace
}  // namespace noughts::test
