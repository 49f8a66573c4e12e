#pragma once

#include <optional>

#include "chip/timer.hpp"
#include "parts/key.hpp"
#include "play/series.hpp"
#include "screens/kit_game.hpp"

namespace noughts::firmware {

/// Hosts one game after another between the same two players: keys and time go in, commands go to
/// the game. It touches no hardware.
class Session {
 public:
  explicit Session(const KitSetup& setup) : game_(setup) {}

  const KitGame& game() const { return game_; }
  const Series& series() const { return series_; }

  /// The small board whose cells the keys name.
  std::optional<Square> target_board() const;

  /// Whether the keys name small boards, and not cells.
  bool awaits_board() const { return game_.position().small_board_at({}) && !target_board(); }
  /// The cell or board that was just asked for in vain.
  std::optional<Square> refused() const { return refused_; }

  void press(Key key, Instant now);

  /// When `wake` must be called, unless a key comes first.
  std::optional<Instant> alarm() const;
  void wake();

 private:
  bool choose(Square square);
  bool place(Cell cell);
  void go_back();
  void start_next_game();

  KitGame game_;
  Series series_{.games = Series::longest};
  std::optional<Square> picked_board_;
  std::optional<Square> refused_;
  Instant asked_at_;  ///< When a cell or board was last asked for.
};

}  // namespace noughts::firmware
