#include <algorithm>

#include "base/scan.hpp"
#include "library/data_json.hpp"
#include "library/rows/row_keys.hpp"
#include "library/rows/row_tables.hpp"
#include "library/sort_keys.hpp"

namespace noughts {
namespace {

constexpr std::size_t id_digits = 10;

/// Padded, so that the rows stand in the order of their ids.
std::string game_key(GameId id) {
  const std::string digits = std::to_string(id);
  return row_key::game + std::string(id_digits - std::min(id_digits, digits.size()), '0') + digits;
}

std::optional<GameId> id_in_key(std::string_view key) {
  if (!take_prefix(key, row_key::game) || key.size() != id_digits) return std::nullopt;
  return parse_number<GameId>(key);
}

/// Calls `visit(id, text)` for the games up to `last`, the highest first, while it returns true.
void visit_game_rows(const Rows& rows, GameId last, const auto& visit) {
  for (auto row = rows.upper_bound(game_key(last)); row != rows.begin();) {
    const auto& [key, text] = *--row;
    if (!key.starts_with(row_key::game)) return;
    if (const auto id = id_in_key(key); id && text && !visit(*id, *text)) return;
  }
}

/// The number that follows `key` in a row, or 0.
std::int64_t glimpse_number(std::string_view row, std::string_view key) {
  const std::size_t found = row.find(key);
  if (found == std::string_view::npos) return 0;
  row.remove_prefix(found + key.size());
  return parse_number<std::int64_t>(take_while(row, is_digit)).value_or(0);
}

/// What the row of a game holds if `name` plays in it, beginning with a letter that is quick to
/// find.
std::string player_in_row(const std::string& name) {
  return dump(player_name({.name = name})).substr(1);
}

bool has_player(const GameFacts& facts, const std::string& name) {
  return facts.is_played_by(name, Mark::x) || facts.is_played_by(name, Mark::o);
}

bool holds_a_study(std::string_view row) {
  return row.find(R"("origin":"study")") != std::string_view::npos;
}

std::string tree_key(GameId id) { return row_key::tree + std::to_string(id); }

constexpr std::string_view recency_in_row = R"(recency":)";
constexpr std::string_view time_in_row = R"(saved_at":)";
constexpr std::string_view open_in_row = R"(open")";

}  // namespace

std::optional<StoredGame> RowTables::find_stored(GameId id) {
  const std::string key = game_key(id);
  const std::string* text = find_row(key);
  if (text == nullptr) return std::nullopt;
  auto stored = read_object(*text, [&](const Fields& fields) {
    StoredGame game = read_stored_game(fields);
    game.facts.id = id;
    game.facts.revision = fields.number("revision");
    return game;
  });
  if (stored) return std::move(*stored);
  damaged_.insert(key);
  return std::nullopt;
}

std::vector<GameId> RowTables::likely_games(std::initializer_list<std::string_view> texts,
                                            std::string_view key) const {
  SortKeys order;
  visit_game_rows(*rows_, highest_game_id, [&](GameId id, std::string_view row) {
    const auto is_held = [&](std::string_view text) {
      return row.find(text) != std::string_view::npos;
    };
    if (std::ranges::all_of(texts, is_held) && !holds_a_study(row))
      order.emplace_back(glimpse_number(row, key), id);
    return true;
  });
  std::vector<GameId> ids = in_order(std::move(order));
  std::ranges::reverse(ids);
  return ids;
}

std::optional<GameFacts> RowTables::find_facts(GameId id) {
  auto stored = find_stored(id);
  return stored ? std::optional(std::move(stored->facts)) : std::nullopt;
}

std::optional<SavedGame> RowTables::find_game(GameId id) {
  auto stored = find_stored(id);
  return stored ? restore(std::move(*stored)) : std::nullopt;
}

std::vector<StoredGame> RowTables::games_before(GameId before, int limit, Shelf shelf) {
  std::vector<StoredGame> games;
  const GameId last = std::clamp<GameId>(before, 1, highest_game_id + 1) - 1;
  visit_game_rows(*rows_, last, [&](GameId id, std::string_view row) {
    if (std::ssize(games) == limit) return false;
    if (shelf != Shelf::both && holds_a_study(row) != (shelf == Shelf::studies)) return true;
    if (auto game = find_stored(id)) games.push_back(std::move(*game));
    return true;
  });
  return games;
}

void RowTables::visit_outlines(const std::optional<Ruleset>& rules, const OutlineVisitor& visit) {
  const std::string game = rules ? '"' + ruleset_name(*rules) + '"' : "";
  visit_game_rows(*rows_, highest_game_id, [&](GameId id, std::string_view row) {
    if (holds_a_study(row) || row.find(game) == std::string_view::npos) return true;
    // The moves are not replayed, so a damaged game is found out only when it is listed.
    std::ignore = read_object(row, [&](const Fields& fields) {
      const std::string date = fields.text_or_empty("date");
      const std::int64_t undone = fields.has("undone") ? fields.number("undone") : 0;
      visit({id,
             fields.text("moves"),
             static_cast<std::size_t>(undone),
             fields.text("result"),
             {fields.text("x"), fields.text("o")},
             date,
             fields.number("saved_at")});
      return true;
    });
    return true;
  });
}

std::vector<StoredGame> RowTables::unfinished(const std::optional<std::string>& name, int limit) {
  std::vector<StoredGame> games;
  const std::string player = name ? player_in_row(*name) : "";
  for (const GameId id : likely_games({open_in_row, player}, recency_in_row)) {
    if (std::ssize(games) == limit) break;
    auto game = find_stored(id);
    if (game && !game->facts.is_over() && (!name || has_player(game->facts, *name))) {
      games.push_back(std::move(*game));
    }
  }
  return games;
}

std::vector<GameFacts> RowTables::against_computers(const std::string& name, const Ruleset& rules,
                                                    int limit) {
  std::vector<GameFacts> games;
  const std::string game = ruleset_name(rules) + '"';
  const Player person{.name = name};
  for (const GameId id :
       likely_games({game, player_in_row(name), origin_name(Origin::played)}, time_in_row)) {
    if (std::ssize(games) == limit) break;
    const auto facts = find_facts(id);
    if (facts && facts->counts() && facts->rules == rules &&
        (facts->players.x == person || facts->players.o == person) &&
        (facts->players.x.computer || facts->players.o.computer)) {
      games.push_back(*facts);
    }
  }
  return games;
}

void RowTables::replace_name_in_games(const std::string& name, const std::string& new_name) {
  for (const GameId id : likely_games({player_in_row(name)}, time_in_row)) {
    auto game = find_stored(id);
    if (!game) continue;
    for (const Mark mark : both_marks) {
      if (game->facts.is_played_by(name, mark)) game->facts.players[mark].name = new_name;
    }
    put_game(game->facts, game->moves, 0);
  }
}

GameId RowTables::put_game(const GameFacts& facts, std::span<const Move> moves,
                           std::size_t /*stored_moves*/) {
  GameId id = facts.id;
  if (id == 0) {
    Counters next = counters();
    // The counter is behind if its row is damaged, or came from a tab that lacks unsaved games.
    visit_game_rows(*rows_, highest_game_id, [&](GameId highest, std::string_view /*row*/) {
      next.last_game = std::max(next.last_game, highest);
      return false;
    });
    id = ++next.last_game;
    put_counters(next);
  }
  Json row = json_of(facts, moves);
  row["revision"] = facts.revision;
  put_row(game_key(id), dump(row));
  return id;
}

void RowTables::erase_game(GameId id) {
  put_row(game_key(id), std::nullopt);
  put_row(tree_key(id), std::nullopt);
}

std::string RowTables::tree(GameId id) { return text_in_row(tree_key(id), "sgf").value_or(""); }

void RowTables::set_tree(GameId id, const std::string& text) {
  put_row(tree_key(id), dump(start_object("sgf", text, 1)));
}

}  // namespace noughts
