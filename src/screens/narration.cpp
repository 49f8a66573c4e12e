#include "screens/narration.hpp"

#include "base/overloaded.hpp"
#include "records/explain.hpp"
#include "records/names.hpp"

namespace noughts {
namespace {

Message result_line(const SavedGame& saved) {
  const auto [outcome, ending] = saved.game.verdict();
  const auto mark = winner(outcome);
  if (!mark) {
    return ending == Ending::agreement ? message("The players agree a draw.")
                                       : message("The game is drawn.");
  }
  const Message victor = player_label(saved, *mark);
  const Message loser = player_label(saved, other(*mark));
  if (ending == Ending::time)
    return message("{0} has run out of time: the game goes to {1}.", loser, victor);
  if (ending == Ending::absence)
    return message("{0} has left: the game goes to {1}.", loser, victor);
  if (ending != Ending::on_the_board)
    return message("{0} resigns: the game goes to {1}.", loser, victor);
  return with_game(saved.game.position(), [&]<class Type>(Type, const auto& board) {
    return Type::win_line(board, {player_label(saved, Mark::x), player_label(saved, Mark::o)},
                          *mark);
  });
}

Message series_line(const SavedGame& saved) {
  const auto mark = winner(saved.standings().outcome(saved.seating()));
  return mark ? message("{0} wins the series.", player_label(saved, *mark))
              : message("The series is a draw.");
}

}  // namespace

std::vector<Message> narrate_lots(const Plan& plan, const SavedGame& saved) {
  std::vector<Message> lines;
  if (!plan.players_mark) {
    lines.push_back(message("Drawn at random: {0} is X, {1} is O.",
                            player_title(saved.player(Mark::x)),
                            player_title(saved.player(Mark::o))));
  }
  if (!plan.first) {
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
  if (saved.game.setup().people() > 0) lines.push_back(stakes_line(saved));
  return lines;
}

std::vector<Message> narrate(const Event& event, const SavedGame& saved) {
  using Lines = std::vector<Message>;
  return std::visit(
      Overloaded{
          [&](event::Moved moved) -> Lines {
            return {message("{0} plays {1}.", player_label(saved, moved.by),
                            cell_label(saved.game.position().size(), moved.cell))};
          },
          [&](event::BoardClosed closed) -> Lines {
            if (!closed.owner) {
              return {message("Board {0} is full, and belongs to nobody.", closed.board.digit())};
            }
            return {message("{0} takes board {1}.", player_label(saved, *closed.owner),
                            closed.board.digit())};
          },
          [](event::BoardDrawn drawn) -> Lines {
            return {message("Board {0} was drawn at random.", drawn.board.digit())};
          },
          [](event::TookBack back) -> Lines {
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
  return with_game(position, [&]<class Type>(Type, const auto& board) {
    return Type::turn_line(board, player_label(saved, position.turn()));
  });
}

Message replay_line(const SavedGame& saved, std::size_t moves) {
  const Progress& progress = saved.game.progress();
  Message line = message("The empty board.");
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
  return message("A win earns {0}. With undo or a hint, the game earns none.",
                 bot_reward(opponent, setup.rules));
}

}  // namespace noughts
