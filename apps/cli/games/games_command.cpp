#include "cli/games/games_arguments.hpp"
#include "cli/games/replay.hpp"
#include "cli/output/json_lines.hpp"
#include "cli/output/listings.hpp"
#include "cli/review/review_walk.hpp"
#include "records/notation.hpp"
#include "store/imports.hpp"

namespace noughts::cli {
namespace {

/// A page at a time, so that the newest come at once and a slow reader holds no lock.
Result<> list_all(Context& context, const GamesArguments& arguments) {
  constexpr int page_length = 200;
  constexpr GameId newest = std::numeric_limits<GameId>::max();
  GameId before = newest;
  for (int left = arguments.limit.value_or(std::numeric_limits<int>::max()); left > 0;
       left -= page_length) {
    const auto page = list_games(context.store, std::min(left, page_length), before);
    if (!page) return failure(page.error());
    if (arguments.json) {
      for (const ListedGame& game : *page) print(json::record(game.record, game.id));
    } else if (!page->empty() || before == newest) {
      print(games_table(*page, context.language));
    }
    if (page->empty()) break;
    before = page->back().id;
  }
  return {};
}

void show_records(const Context& context, const std::vector<Record>& records, bool as_json) {
  for (const Record& record : records) {
    print(as_json ? json::record(record)
                  : context.language(record_summary(record)) + "\n  " +
                        format_position(record.first, record.moves) + '\n');
  }
}

}  // namespace

Result<> run(Context& context, const GamesArguments& arguments) {
  Store& store = context.store;
  switch (arguments.action) {
    using enum GamesArguments::Action;
    case import_file:
      return import_record_file(store, arguments.file, arguments.encoding)
          .map([&](const auto& report) {
            for (const Message& notice : report.notices) context.warn(notice);
            context.say(report.summary);
          });
    case export_one:
      return load_game(store, arguments.id)
          .and_then(
              [&](const auto& saved) { return write_record(saved.record(), arguments.format); })
          .map([](const std::string& text) { print(text); });
    case read:
      return read_record_file(arguments.file, arguments.encoding).map([&](const RecordFile& file) {
        for (const Message& notice : file.notices) context.warn(notice);
        show_records(context, file.records, arguments.json);
      });
    case replay:
    case review:
      return load_game(store, arguments.id).and_then([&](const auto& saved) -> Result<> {
        // It would be a hint that costs no points.
        if (arguments.action == review && !saved.game.is_over())
          return failure("The game is not over yet.");
        const auto show = arguments.action == review ? walk_through_review : replay_game;
        return converse(context, [&](Console& console) { show(console, saved); });
      });
    case erase: return delete_game(store, arguments.id);
    case list: break;
  }
  return list_all(context, arguments);
}

}  // namespace noughts::cli
