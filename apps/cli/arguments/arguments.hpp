#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/analysis.hpp"
#include "online/client/link.hpp"
#include "play/clocks.hpp"
#include "records/record_file.hpp"
#include "store/saved_game.hpp"

namespace noughts::cli {

enum class Exit : std::uint8_t { done = 0, failed = 1, wrong_usage = 2 };

struct OutputTarget {
  enum class Kind : std::uint8_t { console, log, file, printer };

  Kind kind = Kind::console;
  std::string name{};  ///< The file's path, or the printer's queue.
};

/// What the flags of `play` have settled. The menu asks for the rest.
struct Preset {
  std::optional<Ruleset> rules{};
  PerMark<std::optional<Player>> players{};
  std::optional<std::optional<Mark>> first{};  ///< The inner none is "random".
  std::optional<int> games{};
};

/// The flags of `play` that only online games have.
struct OnlineFlags {
  std::optional<client::Server> server{};
  bool invite = false;
  std::optional<std::string> join{};  ///< Here and in `watch`, as typed: a code needs its server.
  std::optional<std::string> watch{};
  bool anyone = false;
  std::optional<TimeControl> clock{};
  std::optional<std::string> name{};
};

struct PlayArguments {
  Preset preset{};
  std::optional<std::uint64_t> seed{};
  std::vector<OutputTarget> outputs{};
  bool resume = false;
  OnlineFlags online{};
};

struct PositionArguments {
  Ruleset rules = classic;
  std::vector<std::string> words{};  ///< With none, positions come from standard input.
  bool json = false;
};

struct JudgeArguments {
  PositionArguments positions{};
  bool legal = false;
};

struct MoveArguments {
  PositionArguments positions{};
  Bot player = Bot::hard;
  std::optional<std::uint64_t> seed{};
  engine::Limits limits{};
};

struct SolveArguments {
  PositionArguments positions{};
  engine::Limits limits{};
};

struct ReviewArguments {
  PositionArguments positions{};
  std::optional<std::chrono::milliseconds> time{};
};

struct PuzzleArguments {
  std::optional<Ruleset> rules{};
  std::optional<int> moves{};
  std::optional<std::size_t> number{};
  std::string name{};
  bool list = false;
  bool json = false;
};

struct LessonArguments {
  Ruleset rules = UltimateRules::standard;
  std::string name{};
};

struct EngineArguments {
  enum class Protocol : std::uint8_t { codingame, gomocup };

  Protocol protocol = Protocol::codingame;
  Bot player = Bot::master;
  std::optional<std::uint64_t> seed{};
  engine::Limits limits{};
};

struct PerftArguments {
  Ruleset rules = classic;
  int depth = 0;
};

struct ScoresArguments {
  enum class Action : std::uint8_t { list, import_file, export_all, show, rename, erase };

  Action action = Action::list;
  bool json = false;
  std::optional<int> limit{};
  std::string file{};
  std::optional<std::string> encoding{};
  std::string name{};
  std::string new_name{};
};

struct GamesArguments {
  enum class Action : std::uint8_t { list, import_file, export_one, read, replay, review, erase };

  Action action = Action::list;
  bool json = false;
  std::optional<int> limit{};
  std::string file{};
  GameId id = 0;
  RecordFormat format = RecordFormat::text;
};

struct DesktopArguments {
  std::optional<std::uint64_t> seed{};
};

struct ServeArguments {
  std::vector<std::string> words{};  ///< For the server's program, which reads them itself.
};

/// No command was named.
struct DefaultArguments {};

struct Invocation {
  std::variant<DefaultArguments, PlayArguments, DesktopArguments, ServeArguments, JudgeArguments,
               MoveArguments, SolveArguments, ReviewArguments, PuzzleArguments, LessonArguments,
               EngineArguments, PerftArguments, ScoresArguments, GamesArguments>
      command{};
  std::optional<std::string> language{};
  std::optional<Message> bad_value{};  ///< Kept until the language is known.
  std::optional<Exit> finished{};      ///< Help, the version or a usage error has been printed.
};

Invocation parse_arguments(int count, const char* const* words);

}  // namespace noughts::cli
