#pragma once

#include <QVariantMap>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "board/cell.hpp"
#include "board/mark.hpp"
#include "board/small_boards.hpp"

namespace noughts::desktop {

/// What is on a board: a report's Position or Drawing, with its cells read.
struct Diagram {
  struct Plate {
    std::optional<Mark> owner{};
    bool is_full = false;
    bool is_playable = false;
  };
  struct Pointer {
    Cell cell;
    bool is_mistake = false;
    int rank = 0;
    int percent = 0;

    bool operator==(const Pointer&) const = default;
  };

  struct Foul {
    QString why;
    std::vector<Cell> line_ends;  ///< Two for each line.
  };

  struct Sign {
    Cell cell;
    QString shape;
    QString label;
  };

  static Diagram of(const QVariantMap& report);

  /// Whether to show a piece there at once. The core still judges the move.
  bool offers(Cell cell) const;
  /// As it will be if the core accepts an offered move.
  Diagram after(Cell cell) const;
  /// The small board that must be played, if there is just one.
  std::optional<Square> required_board() const;

  Size size = keypad_size;
  bool has_lines = false;
  std::map<Cell, Mark> pieces{};
  std::vector<Cell> star_points{};
  std::optional<Cell> last{};
  std::vector<Plate> plates{};  ///< In the order of their digits.
  std::optional<Square> drawn{};
  std::set<Cell> winning{};

  bool is_lettered = false;
  int edition = 0;
  Mark turn = Mark::x;
  std::optional<Mark> mover{};
  std::map<Cell, int> numbers{};
  std::vector<Pointer> pointers{};
  std::vector<Sign> signs{};
  std::map<Cell, Foul> fouls{};
  std::map<Cell, std::vector<Square>> sends{};
  std::vector<Cell> keypad{};
};

}  // namespace noughts::desktop
