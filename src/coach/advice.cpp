#include "coach/advice.hpp"

namespace noughts::coach {

Advice advise(const Position& position, const Valuation& valuation) {
  const Cell cell = valuation.best;
  if (position.after(cell).outcome() == win_for(position.turn()))
    return {cell, message("{0} wins the game.", cell_label(position.size(), cell)),
            valuation.value};
  const auto reason = [&]<class Type>(Type, const auto& board) {
    return Type::reason_for(board, cell, valuation.value);
  };
  return {cell, with_game(position, reason), valuation.value};
}

Advice hint(const Position& position, StopToken cancel) {
  engine::TranspositionTable table;
  return advise(position,
                appraise(position, {.time = hint_time, .cancel = std::move(cancel)}, table));
}

}  // namespace noughts::coach
