#include "platform/process.hpp"

#include <gmock/gmock.h>

#include "support/helpers.hpp"

namespace noughts::test {
namespace {

using namespace std::chrono_literals;

TEST(Programs, GetTheirInputAndArgumentsAsTheyAre) {
  const TempFolder folder;
  const std::string script = R"(cat >"$0"; printf '[%s]' "$@" >>"$0")";
  ASSERT_TRUE(run_program({"sh", "-c", script, folder / "out", "a \"b\"", "", "$c"}, "in", 60s));
  EXPECT_EQ(contents(folder / "out"), R"(in[a "b"][][$c])");
}

TEST(Programs, ThatFailAreExplained) {
  EXPECT_EQ(error_of(run_program({"sh", "-c", "echo $0: no >&2; exit 1"}, "", 60s)), "sh: no");
  EXPECT_EQ(error_of(run_program({"false"}, "", 60s)), "false failed.");
  EXPECT_EQ(error_of(run_program({"sleep", "60"}, "", 0s)), "sleep did not answer within 0 s.");
  EXPECT_EQ(error_of(run_program({"no-such-program"}, "", 60s)),
            "Cannot run no-such-program: No such file or directory.");
}

TEST(ChildProcesses, HoldTheirLockUntilTheyAreEnded) {
  const TempFolder folder;
  const auto take = [&] { return FileLock::take(folder / "lock", 0).value(); };
  bool has_exited = false;
  {
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): it throws, which fails the test.
    const ChildProcess child({"sleep", "60"}, folder / "log", take().value(),
                             [&] { has_exited = true; });
    EXPECT_TRUE(child.is_running());
    EXPECT_FALSE(take());
  }
  EXPECT_TRUE(has_exited);
  EXPECT_TRUE(take());
}

TEST(ChildProcesses, ThatCannotStartHaveExited) {
  const TempFolder folder;
  const FileLock lock = FileLock::take(folder / "lock", 0).value().value_or(FileLock());
  std::promise<void> exited;
  const ChildProcess child({folder / "missing"}, folder / "log", lock, [&] { exited.set_value(); });
  exited.get_future().wait();
  EXPECT_FALSE(child.is_running());
}

}  // namespace
}  // namespace noughts::test
