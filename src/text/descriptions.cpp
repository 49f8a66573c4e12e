#include "text/descriptions.hpp"

#include "records/names.hpp"
#include "text/personas.hpp"

namespace noughts {
namespace {

Message describe_level(Bot level, const Ruleset& rules) {
  const auto title = [](Bot bot) { return pictured_as(bot_title(bot), persona_of(bot).name); };
  const Bot peer = named_peer(level, rules);
  if (strength_of(peer, rules) == level_of(level))
    return message("About as strong as {0}.", title(peer));
  return message("In strength between {0} and {1}.", title(peer),
                 title(named_bots[static_cast<std::size_t>(peer) + 1]));
}

}  // namespace

Message bot_title(Bot bot) {
  if (is_on_the_ladder(bot)) return message("level {0}", level_of(bot));
  switch (bot) {
    case Bot::random: return message("random");
    case Bot::defensive: return message("defensive");
    case Bot::easy: return message("easy");
    case Bot::medium: return message("medium");
    case Bot::hard: return message("hard");
    case Bot::skilled: return message("skilled");
    case Bot::expert: return message("expert");
    case Bot::master: break;
  }
  return message("master");
}

Message bot_summary(Bot bot, const Ruleset& rules) {
  if (is_on_the_ladder(bot)) return describe_level(bot, rules);
  switch (bot) {
    case Bot::random: return message("Plays anywhere: a first opponent.");
    case Bot::defensive: return describe(rules).defensive;
    case Bot::easy: return message("Plays at random.");
    case Bot::medium: return message("Mixes easy and hard moves.");
    case Bot::hard: return describe(rules).hard;
    case Bot::skilled: return message("Sees it all, but is easily tempted.");
    case Bot::expert: return message("Plans ahead, and seldom slips.");
    case Bot::master: break;
  }
  return message("The engine at full strength.");
}

Message bot_reward(Bot bot, const Ruleset& rules) {
  const GameSetup setup{.rules = rules, .computers = {.two = bot}};
  if (why_unrated(setup, false, Ending::on_the_board)) return message("no points");
  const Reward reward = reward_against(bot, rules);
  if (!Position(rules).small_board_at({})) return points_label(reward.for_the_game);
  const Message game = points_label(reward.for_the_game);
  return pictured_as(message("{0}, +{1} a board", game, reward.for_a_small_board),
                     message("{0}, and {1} for each small board", game, reward.for_a_small_board));
}

Message record_title(const Record& record) {
  return message("{0}: {1} against {2}", game_title(record.rules), player_title(record.players.x),
                 player_title(record.players.o));
}

Message player_title(const Player& player) {
  if (const auto bot = player.computer)
    return pictured_as(message("Computer ({0})", bot_title(*bot)), persona_of(*bot).name);
  return player.name.empty() ? message("Guest") : verbatim(player.name);
}

Message player_label(const Player& player, Mark mark) {
  if (const auto bot = player.computer) {
    return pictured_as(message("Computer ({0}, {1})", piece_label(mark), bot_title(*bot)),
                       persona_of(*bot).name);
  }
  if (player.name.empty()) return piece_label(mark);
  return pictured_as(message("{0} ({1})", player.name, piece_label(mark)), verbatim(player.name));
}

Message board_name(Square board) {
  switch (board.digit()) {
    case 1: return message("the top left board");
    case 2: return message("the top board");
    case 3: return message("the top right board");
    case 4: return message("the left board");
    case 5: return message("the middle board");
    case 6: return message("the right board");
    case 7: return message("the bottom left board");
    case 8: return message("the bottom board");
    default: return message("the bottom right board");
  }
}

Message describe_position(const Position& position) {
  if (position.awaits_chance()) return message("A board is to be drawn at random.");
  if (position.outcome() == Outcome::open)
    return message("{0} to move.", piece_label(position.turn()));
  const auto mark = winner(position.outcome());
  if (!mark) return message("The game is drawn.");
  return with_game(position, [&]<class Type>(Type, const auto& board) {
    return Type::describe_win(board, *mark);
  });
}

Message describe_fouls(const Position& position) {
  std::vector<Message> cells;
  for (const Foul& foul : fouls_in(position))
    cells.push_back(message("{0} ({1})", cell_name(foul.cell), foul.title));
  if (cells.empty()) return {};
  return message("Forbidden for {0}: {1}.", piece_label(position.turn()), comma_list(cells));
}

Message describe_cell(const Position& position, Cell cell) {
  const std::string name = cell_name(cell);
  if (const auto mark = position.at(cell)) return message("{0}, {1}", name, piece_label(*mark));
  const auto illegal = position.check(cell);
  for (const Foul& foul :
       illegal == Illegal::forbidden ? fouls_in(position) : std::vector<Foul>()) {
    if (foul.cell == cell) return message("{0}, empty, forbidden: {1}", name, foul.title);
  }
  return illegal == Illegal::barred ? message("{0}, empty, not playable", name)
                                    : message("{0}, empty", name);
}

Message points_label(int points) { return counted("{0} point", "{0} points", points); }

Message moves_label(std::size_t moves) { return counted("{0} move", "{0} moves", moves); }

Message explain(Unrated reason) {
  switch (reason) {
    case Unrated::no_person: return message("Computers earn no ranking points.");
    case Unrated::two_people: return message("A two-player game earns no ranking points.");
    case Unrated::custom_board: return message("A custom board earns no ranking points.");
    case Unrated::beginners_opponent: return message("This opponent gives no ranking points.");
    case Unrated::unnamed: return message("A player with no nickname earns no ranking points.");
    case Unrated::assisted:
      return pictured_as(message("After undo or a hint, this game earns no ranking points."),
                         message("After undo or a hint, this game earns no points and no star."));
    case Unrated::abandoned: return message("A discarded game earns no ranking points.");
    case Unrated::imported: return message("An imported game earns no ranking points.");
    case Unrated::online: return message("An online game earns no ranking points.");
    case Unrated::practice: return message("This is practice, which earns no ranking points.");
    case Unrated::copy: break;
  }
  return message(
      "This game was also changed in another window, so it goes on here as a copy, with no ranking "
      "points.");
}

Message victory_of(const Message& victor, Ending ending) {
  if (ending == Ending::time) return message("{0} won on time", victor);
  if (ending == Ending::absence) return message("{0} won by forfeit", victor);
  return ending == Ending::on_the_board ? message("{0} won", victor)
                                        : message("{0} won by resignation", victor);
}

Message verdict_label(Verdict verdict) {
  if (const auto mark = winner(verdict.outcome))
    return victory_of(piece_label(*mark), verdict.ending);
  if (verdict.outcome == Outcome::open) return message("unfinished");
  return verdict.ending == Ending::on_the_board ? message("drawn") : message("drawn by agreement");
}

Message deletion_question(bool is_loss) {
  return is_loss ? message("Discard this unfinished game? It counts as a loss.")
                 : message("Delete this game?");
}

Message profile_deletion_question(const std::string& name) {
  return message("Delete {0}, with all points and results?", name);
}

Message score_line(Outcome outcome, PerMark<int> points) {
  const auto [x, o] = points;
  if (const auto mark = winner(outcome)) {
    return message("{0} wins. O: {1} X: {2}", piece_label(*mark), o, x);
  }
  return message("Draw. O: {0} X: {1}", o, x);
}

Message standings_line(const Series& standings, Seating seating) {
  const auto [x, o] = seating.by_mark(standings.points);
  return message("Standings after {0} of {1} games: O: {2} X: {3}", standings.played,
                 standings.games, o, x);
}

}  // namespace noughts
