#include "coach/advice.hpp"

#include <algorithm>

#include "records/cell_words.hpp"

namespace noughts::coach {

Advice advise(const Position& position, const Valuation& valuation) {
  const Cell cell = valuation.best;
  const std::string label = cell_label(position.size(), cell);
  const auto games_reason = [&]<class Type>(Type, const auto& board) {
    return Type::reason_for(board, cell, valuation.value);
  };
  Message reason = position.after(cell).outcome() == win_for(position.turn())
                       ? message("{0} wins the game.", label)
                       : with_game(position, games_reason);
  std::ranges::replace(reason.arguments, verbatim(label), cell_words(position.size(), cell, label));
  return {cell, std::move(reason), valuation.value};
}

Advice hint(const Position& position, StopToken cancel) {
  // In a browser, the table of the computer player is in memory too.
  engine::TranspositionTable table(engine::TranspositionTable::usual_size / 2);
  return advise(position,
                appraise(position, {.time = hint_time, .cancel = std::move(cancel)}, table));
}

}  // namespace noughts::coach
