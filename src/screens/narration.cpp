#include "screens/narration.hpp"

#include "base/overloaded.hpp"
#include "records/cell_words.hpp"
#include "records/explain.hpp"
#include "records/names.hpp"
#include "screens/clock_words.hpp"
#include "screens/opening_words.hpp"

namespace noughts {
namespace {

/// Where the next move must go, in a game of small boards.
std::optional<Message> place_to_play(const Position& position) {
  std::vector<Square> playable;
  position.for_each_small_board([&](const SmallBoard& board) {
    if (board.is_playable) playable.push_back(board.square);
  });
  if (playable.empty()) return std::nullopt;
  return playable.size() == 1 ? board_name(playable.front()) : message("any open board");
}

Message series_line(const SavedGame& saved) {
  const auto mark = winner(saved.standings().outcome(saved.seating()));
  return mark ? message("{0} wins the series.", player_label(saved, *mark))
              : message("The series is a draw.");
}

}  // namespace

Message result_line(const SavedGame& saved) {
  const auto [outcome, ending] = saved.game.verdict();
  const auto mark = winner(outcome);
  if (!mark) {
    return pictured_as(ending == Ending::agreement ? message("The players agree a draw.")
                                                   : message("The game is drawn."),
                       message("It's a draw!"));
  }
  const Message victor = player_label(saved, *mark);
  const Message loser = player_label(saved, other(*mark));
  if (ending == Ending::time) {
    return pictured_as(message("{0} has run out of time: the game goes to {1}.", loser, victor),
                       message("{0} is out of time, so {1} wins!", loser, victor));
  }
  if (ending == Ending::absence) {
    return pictured_as(message("{0} has left: the game goes to {1}.", loser, victor),
                       message("{0} has left, so {1} wins!", loser, victor));
  }
  if (ending != Ending::on_the_board) {
    return pictured_as(message("{0} resigns: the game goes to {1}.", loser, victor),
                       message("{0} gives up, so {1} wins!", loser, victor));
  }
  return with_game(saved.game.position(), [&]<class Type>(Type, const auto& board) {
    return Type::win_line(board, {player_label(saved, Mark::x), player_label(saved, Mark::o)},
                          *mark);
  });
}

void Notices::tell(const Event& event, const SavedGame& saved) {
  for (Message& line : narrate(event, saved)) {
    waiting_.push_back(
        {Notice::Kind::move, std::move(line), std::holds_alternative<event::Moved>(event)});
  }
}

std::vector<Message> narrate_lots(const Plan& plan, const SavedGame& saved) {
  std::vector<Message> lines;
  if (!plan.players_mark) {
    lines.push_back(message("Drawn at random: {0} is {1}, {2} is {3}.",
                            player_title(saved.player(Mark::x)), piece_label(Mark::x),
                            player_title(saved.player(Mark::o)), piece_label(Mark::o)));
  }
  if (!plan.first && !fixed_beginner(plan.rules, plan.opening)) {
    lines.push_back(
        message("Drawn at random: {0} begins.", player_label(saved, saved.game.setup().first)));
  }
  return lines;
}

std::vector<Message> narrate_opening(const SavedGame& saved) {
  std::vector<Message> lines{message("{0}: {1} against {2}.", game_title(saved.game.setup().rules),
                                     player_label(saved, Mark::x), player_label(saved, Mark::o))};
  if (saved.series.games > 1) {
    lines.push_back(message("Game {0} of {1}: {2} begins.", saved.series.played + 1,
                            saved.series.games, piece_label(saved.game.setup().first)));
  }
  if (const Message line = opening_line(saved); line != Message{}) lines.push_back(line);
  if (const auto& clock = saved.clock) lines.push_back(clock_line(clock->control));
  if (saved.game.setup().people() > 0) lines.push_back(stakes_line(saved));
  return lines;
}

std::vector<Message> narrate(const Event& event, const SavedGame& saved) {
  using Lines = std::vector<Message>;
  return std::visit(
      Overloaded{
          [&](event::Moved moved) -> Lines {
            if (moved.ply < saved.game.opening_length()) return {placing_line(saved, moved)};
            const Size size = saved.game.position().size();
            return {move_line(player_label(saved, moved.by), size, moved.cell,
                              cell_label(size, moved.cell))};
          },
          [&](event::Chose chose) -> Lines { return {choice_line(saved, chose)}; },
          [&](event::BoardClosed closed) -> Lines {
            if (!closed.owner) {
              return {pictured_as(
                  message("Board {0} is full, and belongs to nobody.", closed.board.digit()),
                  message("Nobody gets {0}.", board_name(closed.board)))};
            }
            const Message owner = player_label(saved, *closed.owner);
            return {pictured_as(message("{0} takes board {1}.", owner, closed.board.digit()),
                                message("{0} gets {1}!", owner, board_name(closed.board)))};
          },
          [](event::BoardDrawn drawn) -> Lines {
            return {pictured_as(message("Board {0} was drawn at random.", drawn.board.digit()),
                                message("The die picks {0}.", board_name(drawn.board)))};
          },
          [](event::TookBack back) -> Lines {
            if (back.moves == 0) return {message("The choice is taken back.")};
            return {counted("{0} move taken back.", "{0} moves taken back.", back.moves)};
          },
          [](event::Ended /*ended*/) -> Lines { return {}; },
      },
      event);
}

std::vector<Message> narrate_result(const SavedGame& saved) {
  return {result_line(saved), score_line(saved.game.verdict().outcome,
                                         saved.seating().by_mark(saved.standings().points))};
}

std::vector<Message> narrate_score(const SavedGame& saved, bool is_stored) {
  const Series standings = saved.standings();
  std::vector<Message> lines;
  if (saved.points() > 0) {
    const std::string& name = saved.names[saved.game.acting_person()];
    lines.push_back(is_stored ? counted("{1} earns {0} ranking point.",
                                        "{1} earns {0} ranking points.", saved.points(), name)
                              : message("The ranking points for this game could not be saved."));
  }
  if (standings.games > 1 && standings.is_over()) lines.push_back(series_line(saved));
  return lines;
}

Message status_line(const SavedGame& saved) {
  if (saved.game.is_over()) return result_line(saved);
  const Position& position = saved.game.position();
  const Message mover = player_label(saved, saved.game.mark_to_act());
  if (const Message task = opening_task(saved.game); task != Message{})
    return message("{0}'s turn: {1}", mover, task);
  const auto place = place_to_play(position);
  return pictured_as(
      with_game(position,
                [&]<class Type>(Type, const auto& board) { return Type::turn_line(board, mover); }),
      place ? message("{0}'s turn: {1}", mover, *place) : message("{0}'s turn", mover));
}

Message your_turn(const Position& position) {
  const auto place = place_to_play(position);
  return place ? message("Your turn: {0}", *place) : message("Your turn!");
}

Message your_turn(const Game& game) {
  const Message task = opening_task(game);
  return task != Message{} ? message("Your turn: {0}", task) : your_turn(game.position());
}

Message start_line(const Prelude& prelude) {
  return prelude.has_stones() ? message("The set-up.") : message("The empty board.");
}

Message replay_line(const SavedGame& saved, std::size_t moves) {
  const Progress& progress = saved.game.progress();
  Message line = start_line(saved.game.setup().prelude);
  if (moves > 0) {
    const std::size_t ply = moves - 1;
    const event::Moved moved{saved.game.setup().mover_at(ply), progress.moves[ply].cell, ply};
    line = message("Move {0} of {1}: {2}", moves, progress.played, narrate(moved, saved).front());
  }
  return moves == progress.played ? message("{0} {1}", line, status_line(saved)) : line;
}

Message stakes_line(const SavedGame& saved) {
  if (const auto reason = saved.unrated()) return explain(*reason);
  const GameSetup& setup = saved.game.setup();
  const Bot opponent = setup.computers[other(saved.game.acting_person())].value_or(Bot::random);
  const Message reward = bot_reward(opponent, setup.rules);
  return pictured_as(
      message("A win earns {0}. With undo or a hint, the game earns none.", reward),
      message("A win earns {0}. With undo or a hint, it earns no points and no star.", reward));
}

}  // namespace noughts
