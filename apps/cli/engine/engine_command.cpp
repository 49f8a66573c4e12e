#include "cli/arguments/common_options.hpp"
#include "cli/console/line_reader.hpp"
#include "cli/engine/gomocup.hpp"
#include "games/computer.hpp"
#include "records/player.hpp"

namespace noughts::cli {
namespace {

struct EngineArguments {
  enum class Protocol : std::uint8_t { codingame, gomocup };

  Protocol protocol = Protocol::codingame;
  Bot player = Bot::master;
  std::optional<std::uint64_t> seed{};
  engine::Limits limits{};

  static Result<Protocol> parse_protocol(std::string_view text) {
    if (to_lower(trim(text)) == "codingame") return Protocol::codingame;
    if (to_lower(trim(text)) == "gomocup") return Protocol::gomocup;
    return failure("There is no protocol '{0}'. They are gomocup and codingame.", excerpt(text));
  }

  void declare(Command command) {
    command.footer({.examples = {{"noughts engine --protocol gomocup"},
                                 {"noughts engine --protocol codingame"}}});
    command
        .value("--protocol", "gomocup|codingame", message("What the manager speaks"), protocol,
               parse_protocol)
        .required();
    command.value("--player", "NAME", message("Which computer player (default: master)"), player,
                  parse_bot);
    add_seed(command, seed);
    add_limits(command, limits, message("default: within the protocol's clock"));
  }
};

using namespace std::chrono_literals;

/// CodinGame allows 1000 ms and then 100. The first move gains little from more, and the
/// others leave room for a busy machine.
constexpr auto first_turn_time = 250ms;
constexpr auto turn_time = 85ms;

constexpr int last_row = ultimate_size.height - 1;
constexpr int no_move = -1;

/// The whole numbers on standard input, however they are spread over lines.
class NumberReader {
 public:
  /// None at the end of the input.
  Result<std::optional<int>> next(int least, int most) {
    const auto is_space = [](char letter) { return letter == ' ' || letter == '\t'; };
    for (take_while(rest_, is_space); rest_.empty(); take_while(rest_, is_space)) {
      const auto line = reader_.next();
      if (!line) return std::nullopt;
      if (!*line) return failure(line->error());
      rest_ = line_ = **line;
    }
    const auto word = take_while(rest_, [&](char letter) { return !is_space(letter); });
    const auto number = word == "-1" ? no_move : parse_number<int>(word);
    if (number && *number >= least && *number <= most) return number;
    return failure("'{0}' is not a whole number from {1} to {2}.", excerpt(word), least, most);
  }

 private:
  LineReader reader_;
  std::string line_;
  std::string_view rest_;
};

struct Turn {
  std::optional<Cell> opponents_move;  ///< None when we begin.
};

/// None at the end of the input. The list of legal moves is passed over, since the rules know them.
Result<std::optional<Turn>> read_turn(NumberReader& numbers, bool is_first) {
  const auto row = numbers.next(is_first ? no_move : 0, last_row);
  if (!row || !*row) return row.map([](auto /*end*/) { return std::optional<Turn>(); });
  const bool begins = **row == no_move;
  const auto column = begins ? numbers.next(no_move, no_move) : numbers.next(0, last_row);
  auto last = column && *column ? numbers.next(0, ultimate_size.area()) : column;
  for (int left = last ? 2 * last->value_or(0) : 0; left > 0 && last && *last; --left) {
    last = numbers.next(0, last_row);
  }
  if (!last || !*last) return last.map([](auto /*end*/) { return std::optional<Turn>(); });
  if (begins) return Turn{};
  return Turn{Cell{column->value_or(0), last_row - **row}};
}

Result<> play_codingame(const EngineArguments& arguments, Random random) {
  Replay game(UltimateRules::count, Mark::x);
  const Position& position = game.position();
  engine::TranspositionTable table;
  NumberReader numbers;
  for (bool is_first = true;; is_first = false) {
    const auto turn = read_turn(numbers, is_first);
    if (!turn) return failure(turn.error());
    if (!*turn) return {};
    if (const auto cell = (*turn)->opponents_move) {
      if (const auto played = game.play(*cell); !played) return failure(played.error());
    }
    if (position.outcome() != Outcome::open) return {};

    engine::Limits limits = arguments.limits;
    if (!limits.time && !limits.nodes) limits.time = is_first ? first_turn_time : turn_time;
    const Cell cell = engine::play(position, arguments.player, random, limits, table);
    if (const auto played = game.play(cell); !played) return failure(played.error());
    print(fmt::format("{} {}\n", last_row - cell.row, cell.column));
  }
}

Result<> run(Context& context, EngineArguments arguments) {
  arguments.limits = within_bounds(context, arguments.limits);
  const Random random(arguments.seed.value_or(fresh_seed()));
  if (arguments.protocol == EngineArguments::Protocol::codingame)
    return play_codingame(arguments, random);
  const std::error_code error = play_gomocup(arguments.player, random, arguments.limits);
  if (!error) return {};
  return failure("Cannot write the output: {0}.", error.message());
}

}  // namespace

void add_engine_command(Command program) {
  add_command<EngineArguments>(program, "engine", message("Play under a tournament manager"));
}

}  // namespace noughts::cli
