#pragma once

#include <filesystem>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "records/record_file.hpp"
#include "records/record_formats.hpp"

namespace noughts {

std::ostream& operator<<(std::ostream& out, Cell cell);

namespace test {

/// A new folder that is removed with all that it holds.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(std::string_view name) const { return (path_ / name).string(); }
  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

std::filesystem::path source_folder();
std::filesystem::path build_folder();
std::filesystem::path data_file(std::string_view name);

/// Each of these throws on bad input, which fails the test.
std::string contents(const std::filesystem::path& path);
Ruleset game(std::string_view name);
Cell cell(std::string_view name);
Position position(std::string_view game_name, std::string_view moves);
Record record(std::string_view game_name, std::string_view moves, Outcome declared = Outcome::open);

/// The main lines of a file's games.
Result<std::vector<Record>> records_in(std::string_view bytes, const ReadingOptions& options = {});

std::vector<std::string> split(std::string_view text, char separator);
std::size_t count(std::string_view text, std::string_view part);

/// In English; "no error" for a success.
std::string error_of(const auto& result) { return result ? "no error" : render(result.error()); }

/// One of each kind that `NaiveGame` knows, with awkward shapes.
std::vector<std::string> naively_known_games();
/// Those, and the rest of the catalogue.
std::vector<std::string> every_kind_of_game();

/// Up to `most_moves` random moves by either beginner, with every drawn board.
Record random_record(const Ruleset& rules, std::uint64_t seed, std::size_t most_moves);
/// Of about so many legal moves, from X on, with comments and labels.
GameTree random_tree(const Ruleset& rules, std::uint64_t seed, std::size_t moves);

}  // namespace test
}  // namespace noughts
