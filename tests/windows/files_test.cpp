#include "platform/files.hpp"

#include <gmock/gmock.h>

#include "platform/file_lock.hpp"
#include "support/helpers.hpp"

namespace noughts::test {
namespace {

TEST(WindowsFiles, APolishNameIsTheSameInUtf8AndInUtf16) {
  const TempFolder folder;
  ASSERT_TRUE(replace_file(folder / "żółć.txt", "one\n"));
  ASSERT_TRUE(append_to_file(folder / "żółć.txt", "two\r\n\x1A"));
  EXPECT_EQ(contents(folder.path() / L"\u017C\u00F3\u0142\u0107.txt"), "one\ntwo\r\n\x1A");
  EXPECT_THAT(error_of(read_file(folder / "gęś.txt")), testing::HasSubstr("gęś.txt"));
}

TEST(WindowsFiles, ReplacingLeavesNoDraftOfItsOwnOrOfAKilledProgram) {
  const TempFolder folder;
  folder.write("dat.txt.2147483644.tmp", "");
  ASSERT_TRUE(replace_file(folder.write("dat.txt", "old"), "new"));
  EXPECT_EQ(contents(folder / "dat.txt"), "new");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(WindowsFiles, ALockHasOneHolderAtATime) {
  const TempFolder folder;
  auto first = FileLock::take(folder / "lock", 3).value();
  EXPECT_TRUE(first);
  EXPECT_FALSE(FileLock::take(folder / "lock", 3).value());
  EXPECT_TRUE(FileLock::take(folder / "lock", 4).value());
  first.reset();
  EXPECT_TRUE(FileLock::take(folder / "lock", 3).value());
}

}  // namespace
}  // namespace noughts::test
