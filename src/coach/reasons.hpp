#pragma once

#include <cstdint>

#include "coach/valuation.hpp"

namespace noughts::coach {

/// Why a move is good. A *threat* is a cell that would win the game with the next move.
enum class Reason : std::uint8_t {
  wins,
  blocks,  ///< The rival had a threat on that cell.
  two_threats,
  forces_win,
  lost_anyway,
  stops_two_threats,  ///< The rival would have made them on that cell.
  keeps_draw,
  threatens,
  prepares_two_threats,
  joins_two_lines,  ///< Each has a mark of the mover's, and none of the rival's.
  spoils_line,      ///< One that had two of the rival's marks, and none of the mover's.
  takes_board,
  saves_board,     ///< The rival would have taken the small board on that cell.
  harmless_board,  ///< The rival can take no small board in reply, as they could after another
                   ///< move.
  looks_best,
};

/// A move, with the plainest thing that is true of it.
struct Advice {
  Cell cell;
  Reason reason = Reason::looks_best;
  Value value{};
};

Advice advise(const Position& position, const Valuation& valuation);

/// "b2 makes two threats at once."
Message explain(const Advice& advice, Size board);

/// Whether the legal move `cell` wins its small board.
bool takes_board(const UltimateBoard& boards, Cell cell);
/// Whether the rival could then take a small board, wherever chance may send them.
bool gives_board_away(const UltimateBoard& boards, Cell cell);

}  // namespace noughts::coach
