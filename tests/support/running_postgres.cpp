#include "support/running_postgres.hpp"

#include <csignal>
#include <stdexcept>

#include <unistd.h>

namespace noughts::test {
namespace {

namespace fs = std::filesystem;

/// Debian keeps the server's programs off PATH.
std::string program(const char* name) {
  std::error_code absent;
  for (const auto& version : fs::directory_iterator("/usr/lib/postgresql", absent)) {
    if (exists(version.path() / "bin/postgres")) return version.path() / "bin" / name;
  }
  return name;
}

/// PostgreSQL refuses to run as root. It must not outlive a test that crashes, either.
Launch unprivileged(std::vector<std::string> command) {
  std::vector<std::string> prefix{"setpriv", "--pdeathsig=QUIT"};
  if (geteuid() == 0)
    prefix.insert(prefix.end(), {"--reuid=65534", "--regid=65534", "--clear-groups"});
  command.insert(command.begin(), prefix.begin(), prefix.end());
  return {std::move(command)};
}

std::string output_of(const Finished& finished) {
  if (finished.status != 0) throw std::runtime_error("PostgreSQL failed: " + finished.err);
  return finished.out;
}

}  // namespace

RunningPostgres::RunningPostgres() {
  permissions(folder_.path(), fs::perms::all);
  output_of(run(unprivileged({program("initdb"), "--no-sync", "--auth=trust", "--username=noughts",
                              "--encoding=UTF8", "--locale=C", folder_ / "data"})));
  start();
}

RunningPostgres::~RunningPostgres() {
  try {
    crash();
  } catch (const std::exception&) {
    return;  // The process is killed anyway.
  }
}

std::string RunningPostgres::url() const {
  return "postgresql://noughts@/postgres?host=" + folder_.path().string();
}

std::string RunningPostgres::query(const std::string& statements) const {
  return output_of(run({{program("psql"), "--no-psqlrc", "--quiet", "--tuples-only", "--no-align",
                         "--set=ON_ERROR_STOP=1", url()}},
                       statements));
}

void RunningPostgres::crash() {
  if (!process_) return;
  process_->signal(SIGQUIT);
  process_->finish();
  process_.reset();
}

void RunningPostgres::start() {
  // Its log goes to standard error, and only standard output can be waited for.
  process_
      .emplace(unprivileged({"sh", "-c", R"(exec "$@" 2>&1)", "sh", program("postgres"), "-D",
                             folder_ / "data", "-k", folder_.path(), "-h", ""}))
      .wait_for("ready to accept connections");
}

}  // namespace noughts::test
