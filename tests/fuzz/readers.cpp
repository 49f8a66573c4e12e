#include "fuzz/readers.hpp"

#include "fuzz/checks.hpp"
#include "library/imports.hpp"
#include "library/rows/row_library.hpp"
#include "play/game.hpp"
#include "records/notation.hpp"
#include "records/record_file.hpp"
#include "records/record_formats.hpp"
#include "records/score_file.hpp"
#include "records/sgf.hpp"
#include "records/tree_notes.hpp"
#include "support/record_files.hpp"

namespace noughts::test {
namespace {

using namespace std::string_literals;

void check_record(const Record& record) {
  require(restore({{.rules = record.rules,
                    .first = record.first,
                    .played = record.moves.size(),
                    .verdict = record.verdict,
                    .prelude = record.prelude},
                   record.moves})
              .has_value(),
          "a game that cannot be played");
  for (const auto format : {RecordFormat::text, RecordFormat::sgf, RecordFormat::psq}) {
    const auto text = write_record(record, format);
    if (!text) continue;
    auto again = read_records(*text);
    require(again && again->games.size() == 1, "our own record is refused");
    if (format == RecordFormat::psq) again->games.front().record.players = record.players;
    require(again->games.front().record == record, "a record reads back changed");
  }
}

void check_tree(const RecordedGame& game) {
  const auto tree = whole_tree(game);
  require(tree && (game.tree.empty() || write_tree(*tree) == game.tree),
          "a tree reads back changed");
  const std::vector<noughts::NodeId> nodes = tree->preorder();
  for (const noughts::NodeId node :
       std::span(nodes).first(std::min<std::size_t>(nodes.size(), 50))) {
    if (const auto line = line_to(*tree, node); !line) refused(line.error());
    markup_of(*tree, node);
  }
  if (const auto library = write_game(game, RecordFormat::renlib))
    require(read_records(library->bytes).has_value(), "our own RenLib file is refused");
}

bool check_records(std::string_view input) {
  const auto file = read_records(input, {"0_1_2_1.psq"});
  if (!file) return refused(file.error());
  for (const RecordedGame& game : file->games) {
    check_record(game.record);
    check_tree(game);
  }
  return true;
}

bool check_position(std::string_view input) {
  bool accepted = false;
  for (const CatalogueEntry& game : named_games()) {
    auto replay = parse_position(game.rules, input);
    accepted |= replay || refused(replay.error().cause);
    if (replay) check_record(std::move(*replay).finish());
  }
  return accepted;
}

bool check_scores(std::string_view input) {
  const auto file = read_scores(input);
  if (!file) return refused(file.error());
  const auto again = read_scores(write_scores(file->scores));
  require(again && again->scores == file->scores && again->notices.empty(),
          "scores read back changed");
  return true;
}

bool check_data_file(std::string_view input) {
  RowLibrary library;
  const auto report = import_data(library, "file", input, {});
  if (!report) return refused(report.error());
  const auto text = export_data(library, {});
  require(text && library.take_notices().empty(), "an import leaves damaged rows");
  RowLibrary other;
  require(import_data(other, "file", *text, {}) && export_data(other, {}) == text,
          "data reads back changed");
  return true;
}

std::vector<Reader> file_readers() {
  const std::string data = R"({"format":"noughts-data","version":1,"profiles":[
    {"name":"Ż","points":50,"tallies":[{"opponent":"hard","wins":1,"draws":0,"losses":2}]}],
    "games":[{"game":"nine-in-one","x":"human:Ż","o":"hard","result":"open","ending":"board",
    "origin":"played","saved_at":1,"seed":"7","recency":3,"undone":1,
    "series":{"games":3,"played":2,"x":4,"o":1},"moves":"i2 i4 i3 i7 i1 @8"}]})";
  const std::string sgf =
      "x(;GM[1]CA[gbk]SZ[9:7]RU[9x7k3]PB[A\\]]RE[W+R]C[\xB0\xA1];B[aa](;W[bb];B[ab])(;W[cc]))(;W["
      "hh])";
  const std::string psq =
      "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n7,7,12\r\n9,9,3\r\na.exe\r\n-1\r\n1,Freestyle\r\n";
  const std::string text =
      "Title\nGame: nine-in-one\nX: human:Ż\nO: hard\nResult: draw\nMoves: i2 i4 i3\ni7 i1 @5\n"
      "Game: 4x4k3\nResult: o\nEnding: time\nMoves: a1\n";
  const std::string renlib =
      "\xFFRenLib\xFF\3\4" + std::string(10, '\xFF') +
      "\0\0\x78\x08hi\bthere\0\0\x68\x90\0\x60\xC1\0\x69\xC0\x01\x43\0\1A\0"s;
  const std::string rif = R"(<d><rule id="1" name="RIF"/><player id="1" name="A"/><games>
    <game rule="1" black="1" bresult="0"><move>h8 h9 - i9</move><info>x</info></game></games></d>)";
  const std::string playok =
      "[Black \"A\"]\n[GameType \"61,15\"]\n1. h8 h9 2. i8 white 3. -- g7 1-0\n";
  return {
      {"position", check_position, {"o: i2 i4,i3i7 i1 @5 e5", "1 2 35 a1", "h8 i9 g7"}},
      {"scores",
       check_scores,
       {"Name:Points\r\nOla : 120\r\nBo\xBF:5", "\xFF\xFEO\0:\0009\0\n\0"s, "z\u0307:1\nQ:0\n"}},
      {"sgf",
       check_records,
       {sgf, "(;RU[4]DT[2024]AB[aa:bb];W[hh]LB[aa:x](;AE[aa]PL[B];B[];W[resign])(;QPR[cc,dd]))"}},
      {"psq", check_records, {psq}},
      {"text", check_records, {text}},
      {"renlib", check_records, {renlib}},
      {"rif", check_records, {rif}},
      {"playok", check_records, {playok}},
      {"move_list", check_records, {"15\n15\n2\n7 7\n0 1\n", "1. h8 i9 2.g7"}},
      {"data_file", check_data_file, {data}},
      {"any_record", check_records, {sgf + '\n' + text + psq + playok}},
  };
}

}  // namespace

const std::vector<Reader>& all_readers() {
  static const std::vector<Reader> readers = [] {
    std::vector<Reader> all = file_readers();
    std::ranges::move(online_readers(), std::back_inserter(all));
    return all;
  }();
  return readers;
}

}  // namespace noughts::test
