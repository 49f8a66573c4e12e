#include "fuzz/readers.hpp"

#include "fuzz/checks.hpp"
#include "library/imports.hpp"
#include "library/row_library.hpp"
#include "play/game.hpp"
#include "records/notation.hpp"
#include "records/psq.hpp"
#include "records/record_file.hpp"
#include "records/score_file.hpp"
#include "records/sgf.hpp"
#include "records/text_record.hpp"

namespace noughts::test {
namespace {

using namespace std::string_literals;

bool check_records(const Result<std::vector<Record>>& records) {
  if (!records) return refused(records.error());
  for (const Record& record : *records) {
    require(Game::restore({.rules = record.rules, .first = record.first},
                          {record.moves, record.moves.size(), false, record.verdict})
                .has_value(),
            "a game that cannot be played");
    for (const auto format : {RecordFormat::text, RecordFormat::sgf, RecordFormat::psq}) {
      const auto text = write_record(record, format);
      if (!text) continue;
      auto again = read_records(*text);
      require(again && again->size() == 1, "our own record is refused");
      if (format == RecordFormat::psq) again->front().players = record.players;
      require(again->front() == record, "a record reads back changed");
    }
  }
  return !records->empty();
}

bool check_position(std::string_view input) {
  bool accepted = false;
  for (const CatalogueEntry& game : named_games()) {
    auto replay = parse_position(game.rules, input);
    accepted |= replay ? check_records(std::vector{std::move(*replay).finish()})
                       : refused(replay.error().cause);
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
  return {
      {"position", check_position, {"o: i2 i4,i3i7 i1 @5 e5", "1 2 35 a1", "h8 i9 g7"}},
      {"scores",
       check_scores,
       {"Name:Points\r\nOla : 120\r\nBo\xBF:5", "\xFF\xFEO\0:\0009\0\n\0"s, "z\u0307:1\nQ:0\n"}},
      {"sgf",
       [](std::string_view input) {
         std::vector<Message> notices;
         return check_records(read_sgf({std::string(input)}, notices));
       },
       {sgf}},
      {"psq", [](std::string_view input) { return check_records(read_psq(input)); }, {psq}},
      {"text",
       [](std::string_view input) {
         return check_records(read_text_records({std::string(input)}));
       },
       {text}},
      {"data_file", check_data_file, {data}},
      {"any_record",
       [](std::string_view input) { return check_records(read_records(input)); },
       {sgf, psq, text}},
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
