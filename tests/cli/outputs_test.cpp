#include <chrono>
#include <thread>

#include "support/with_program.hpp"

namespace noughts::test {
namespace {

using Outputs = WithProgram;

const std::string to_output = "play --x human --o human --output ";

TEST_F(Outputs, LogSendsEverythingToStandardError) {
  const Finished logged = type(to_output + "log", "1 4 2 5 3 q");
  EXPECT_EQ(logged.out, "");
  EXPECT_EQ(logged.err, type(to_output + "console", "1 4 2 5 3 q").out);
}

TEST_F(Outputs, AFileGetsTheMessagesAndTheFinalBoardAfterWhatItHeld) {
  const std::string path = home.write("games.txt", "Earlier.\n");
  EXPECT_EQ(score_lines(type(to_output + "file:" + path, "1 4 2 5 3 q").out).size(), 1U);
  const std::string written = contents(path);
  EXPECT_THAT(written, testing::StartsWith("Earlier.\nClassic: X against O.\n"));
  EXPECT_THAT(written, AllOf(HasSubstr("O plays 5 (b2).\n"), HasSubstr("*X*|*X*|*X*"),
                             HasSubstr("X wins. O: 0 X: 3\n")));
  EXPECT_EQ(count(written, "---+---+---"), 2U);
}

TEST_F(Outputs, ALargeBoardIsCroppedToItsMarks) {
  type(to_output + "file:" + (home / "big.txt") + " --game 1000x1000k2", "a1 all1000 b1");
  EXPECT_THAT(contents(home / "big.txt"), HasSubstr("        a   b   c     alk all\n"
                                                    " 1000   .   .   .   ~   .   O\n"
                                                    "  999   .   .   .   ~   .   .\n"
                                                    "        ~   ~   ~   ~   ~   ~\n"
                                                    "    2   .   .   .   ~   .   .\n"
                                                    "    1  *X* *X*  .   ~   .   .\n"));
}

TEST_F(Outputs, AFailingFileIsReportedOnceAndPlayGoesOn) {
  for (const std::string& path : {home / "no/such/folder", std::string("/dev/full")}) {
    const Finished done = type(to_output + "file:" + path, "1 4 2 5 3");
    EXPECT_EQ(count(done.err, "Cannot write " + path), 1U);
    EXPECT_EQ(score_lines(done.out).size(), 1U);
    EXPECT_EQ(done.status, 0);
  }
}

TEST_F(Outputs, AMissingLpIsReportedAndPlayGoesOn) {
  Launch program = launch(to_output + "printer --games 2");
  program.environment["PATH"] = home.path();
  const Finished done = run(program, "resign\nresign\n");
  EXPECT_EQ(count(done.err, "could not be printed. Cannot run lp"), 2U);
  EXPECT_EQ(score_lines(done.out).size(), 2U);
}

/// A CUPS server of its own, on a socket in a temporary folder. Its one queue is stopped, so that
/// jobs stay in the spool folder.
class Printer : public WithProgram {
 protected:
  void SetUp() override {
    const std::string root = cups.path();
    std::filesystem::permissions(root, std::filesystem::perms::others_exec,
                                 std::filesystem::perm_options::add);
    cups.write("printers.conf",
               "<DefaultPrinter desk>\nDeviceURI file:///dev/null\nState Stopped\nAccepting "
               "Yes\n</DefaultPrinter>\n");
    const std::string config = cups.write(
        "cupsd.conf", "Listen " + socket() +
                          "\nBrowsing No\nWebInterface No\n"
                          "<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n");
    std::filesystem::create_directory(cups / "tmp");
    std::string files;
    for (const auto& [key, path] : {std::pair{"ServerRoot", ""},
                                    {"RequestRoot", "/spool"},
                                    {"CacheDir", "/cache"},
                                    {"StateDir", "/state"},
                                    {"TempDir", "/tmp"},
                                    {"AccessLog", "/access.log"},
                                    {"ErrorLog", "/error.log"},
                                    {"PageLog", "/page.log"},
                                    {"Printcap", "/printcap"}}) {
      files += std::string(key) + ' ' + root + path + '\n';
    }
    server_.emplace(
        Launch{{"/usr/sbin/cupsd", "-f", "-c", config, "-s", cups.write("files.conf", files)}});
    for (int tries = 0; tries < 3000 && !std::filesystem::exists(socket()); ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    ASSERT_TRUE(std::filesystem::exists(socket())) << contents(cups / "error.log");
  }

  std::string socket() const { return cups / "socket"; }

  Finished print(const std::string& words, std::string_view input) const {
    Launch program = launch(to_output + words);
    program.environment["CUPS_SERVER"] = socket();
    return run(program, input);
  }

  std::vector<std::string> jobs() const {
    std::vector<std::string> found;
    for (int job = 1; std::filesystem::exists(spooled(job)); ++job)
      found.push_back(contents(spooled(job)));
    return found;
  }

  TempFolder cups;

 private:
  std::string spooled(int job) const {
    return cups / ("spool/d0000" + std::to_string(job) + "-001");
  }

  std::optional<Process> server_;
};

TEST_F(Printer, GetsOneJobAGame) {
  EXPECT_EQ(print("printer --games 2", "1\n4\n2\n5\n3\ndraw\nq\n").err, "");
  EXPECT_EQ(print("printer:desk --lang pl", "5\nq\n").err, "");
  EXPECT_THAT(jobs(),
              ElementsAre(AllOf(HasSubstr("*X*|*X*|*X*"), HasSubstr("X wins. O: 0 X: 3")),
                          AllOf(HasSubstr("Draw. O: 1 X: 4"), HasSubstr("X wins the series.")),
                          AllOf(HasSubstr("zajmuje pole"), HasSubstr("[X]"))));
}

TEST_F(Printer, AnUnknownQueueIsReportedAndStaysText) {
  const Finished done = print("printer:no;touch${IFS}" + (home / "made"), "resign\n");
  EXPECT_THAT(done.err, HasSubstr("could not be printed. lp: "));
  EXPECT_EQ(done.status, 0);
  EXPECT_FALSE(std::filesystem::exists(home / "made"));
  EXPECT_TRUE(jobs().empty());
}

}  // namespace
}  // namespace noughts::test
