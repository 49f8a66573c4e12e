#include "support/helpers.hpp"

#include <fstream>
#include <ranges>
#include <stdexcept>

#include "bots/choose_move.hpp"
#include "platform/environment.hpp"
#include "platform/files.hpp"
#include "play/game.hpp"
#include "records/names.hpp"
#include "records/notation.hpp"
#include "records/tree_notes.hpp"

namespace noughts {

std::ostream& operator<<(std::ostream& out, Cell cell) { return out << cell_name(cell); }

namespace test {
namespace {

namespace fs = std::filesystem;

template <class T>
T expect(Result<T> result) {
  if (!result) throw std::runtime_error(render(result.error()));
  return std::move(*result);
}

Replay replay(std::string_view game_name, std::string_view moves) {
  return expect(parse_position(game(game_name), moves).map_error([](const BadMove& bad) {
    return explain(bad);
  }));
}

}  // namespace

TempFolder::TempFolder()
    : path_(fs::temp_directory_path() / ("noughts-test-" + std::to_string(fresh_seed() >> 24U))) {
  if (!fs::create_directory(path_)) throw std::runtime_error(path_.string() + " exists");
  fs::permissions(path_, fs::perms::owner_all);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string TempFolder::write(std::string_view name, std::string_view bytes) const {
  fs::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << bytes;
  return *this / name;
}

fs::path source_folder() { return NOUGHTS_SOURCE_FOLDER; }
fs::path build_folder() { return NOUGHTS_BUILD_FOLDER; }
fs::path data_file(std::string_view name) { return source_folder() / "tests/data" / name; }

std::string contents(const fs::path& path) { return expect(read_file(path)); }
Ruleset game(std::string_view name) { return expect(parse_ruleset(name)); }

Cell cell(std::string_view name) {
  static const Position largest(game("1000x1000k5"));
  return expect(parse_cell(largest, name));
}

Position position(std::string_view game_name, std::string_view moves) {
  return replay(game_name, moves).position();
}

Record record(std::string_view game_name, std::string_view moves, Outcome declared) {
  return replay(game_name, moves).finish(declared);
}

Result<std::vector<Record>> records_in(std::string_view bytes, const ReadingOptions& options) {
  return read_records(bytes, options).map([](const RecordFile& file) {
    std::vector<Record> records;
    records.reserve(file.games.size());
    for (const RecordedGame& one : file.games) records.push_back(one.record);
    return records;
  });
}

GameTree random_tree(const Ruleset& rules, std::uint64_t seed, std::size_t moves) {
  constexpr std::array texts{"a", "ab", "Żółw ] \\ (;B[aa])", "one\ntwo\n\nfour", "\nlate", "x:y"};
  Random random(seed);
  const auto any = [&](const auto& list) {
    return list[static_cast<std::size_t>(random.below(static_cast<int>(list.size())))];
  };
  GameTree tree(rules);
  std::vector<NodeId> nodes{GameTree::root};
  Position position(rules);
  NodeId node = GameTree::root;
  for (std::size_t tries = 0; tries < moves; ++tries) {
    if (position.legal_count() == 0 || random.below(8) == 0) {
      const Record line = line_to(tree, node = any(nodes)).value();
      position = line.position_after(line.moves.size());
    }
    const Mark mover = position.turn();
    const auto cell = choose_move(position, Bot::random, random);
    if (!cell) continue;
    Move move{*cell};
    position.play(*cell);
    if (position.awaits_chance())
      position.send_to(move.drawn.emplace(draw_open_board(position, random)));
    const auto known = tree.find_child(node, mover, move);
    node = known ? *known : nodes.emplace_back(tree.add(node, mover, move));
    if (known || random.below(5) > 0) continue;
    set_comment(tree, node, any(texts));
    set_markup(tree, node,
               {{position.size().cell_at(random.below(position.size().area())),
                 Markup::Shape::label, any(texts)}});
  }
  return tree;
}

std::vector<std::string> split(std::string_view text, char separator) {
  if (text.ends_with(separator)) text.remove_suffix(1);
  std::vector<std::string> parts;
  for (const auto part : std::views::split(text, separator))
    parts.emplace_back(part.begin(), part.end());
  return parts;
}

std::size_t count(std::string_view text, std::string_view part) {
  std::size_t found = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++found;
  return found;
}

std::vector<std::string> naively_known_games() {
  return {"classic", "gomoku",      "gomoku-exact", "ultimate", "ultimate-count", "nine-in-one",
          "1x5k3",   "7x1k2",       "2x2k2",        "4x4k3",    "5x4k4",          "6x6k3-exact",
          "9x2k4",   "7x7k4-exact", "33x3k7",       "2x70k64",  "3x3k2-exact"};
}

std::vector<std::string> every_kind_of_game() {
  std::vector<std::string> names = naively_known_games();
  for (const CatalogueEntry& entry : named_games()) {
    if (std::ranges::count(names, entry.name) == 0) names.emplace_back(entry.name);
  }
  return names;
}

Record random_record(const Ruleset& rules, std::uint64_t seed, std::size_t most_moves) {
  Random random(seed);
  Game game({.rules = rules, .first = random.coin() ? Mark::x : Mark::o, .seed = seed});
  while (!game.is_over() && game.progress().played < most_moves) {
    const Cell chosen = choose_move(game.position(), Bot::random, random).value();
    game.apply(command::Place{game.seat_to_move(), chosen}, [](const Event& /*event*/) {});
  }
  return {rules, game.setup().first, game.progress().moves, game.verdict()};
}

}  // namespace test
}  // namespace noughts
