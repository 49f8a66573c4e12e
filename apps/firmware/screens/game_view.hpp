#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "paint/colour.hpp"
#include "screens/session.hpp"

namespace noughts::firmware {

enum class Emphasis : std::uint8_t {
  none,
  offered,  ///< A key can name it now, so it shows that key's digit.
  refused,
  latest,   ///< Of a tile: it holds the last move.
  target,   ///< Of a small board: the move goes here.
  winning,  ///< Of a field: the winning line runs through it.
};

/// A cell of a small board.
struct Tile {
  std::optional<Mark> mark;
  Emphasis emphasis = Emphasis::none;

  bool operator==(const Tile&) const = default;
};

/// A ninth of the board: a cell of the classic game, or a small board of Ultimate.
struct Field {
  std::optional<Mark> owner;
  Emphasis emphasis = Emphasis::none;
  std::array<Tile, 9> tiles{};
};

struct BoardView {
  bool has_small_boards = false;
  std::array<Field, 9> fields{};
};

struct Headline {
  std::string_view text;
  Colour colour;

  bool operator==(const Headline&) const = default;
};

/// All that can change on the game's screen. Two of them tell what needs redrawing.
struct GameView {
  Headline headline;
  std::string_view prompt;
  PerMark<int> points;
  BoardView board;
};

GameView view_of(const Session& session);

}  // namespace noughts::firmware
