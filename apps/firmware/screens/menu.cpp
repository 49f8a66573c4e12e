#include "screens/menu.hpp"

#include "paint/decimal.hpp"
#include "parts/keypad.hpp"
#include "parts/log.hpp"
#include "screens/repaint.hpp"
#include "screens/self_test.hpp"
#include "screens/theme.hpp"
#include "screens/widgets.hpp"

namespace noughts::firmware {
namespace {

template <class Value>
struct Option {
  std::string_view name;
  std::string_view note;
  Value value;
};

using Opponent = Option<std::optional<Bot>>;
using GameKind = Option<KitPosition::Ruleset>;

constexpr std::string_view who_plays = "Who plays?";
constexpr std::array<Opponent, 4> opponents{{
    {"Two players", "take turns", std::nullopt},
    {"Easy", "plays at random", Bot::easy},
    {"Medium", "careful half the time", Bot::medium},
    {"Hard", "wins and blocks", Bot::hard},
}};

constexpr std::string_view which_game = "Which game?";
constexpr std::array<GameKind, 2> games{{
    {"Classic", "Three in a row", classic},
    {"Ultimate", "Nine boards in one", UltimateRules::standard},
}};

constexpr int self_test_digit = 9;

constexpr Rect question_box{16, 8, 288, 36};

void draw_opponents(Scanline& canvas) {
  draw_text(canvas, question_box, who_plays, heading_font, theme::text, Align::left);
  for (int index = 0; const Opponent& opponent : opponents) {
    const Rect row = Rect{16, 50, 288, 36}.repeated(0, index++, 4);
    if (!canvas.crosses(row)) continue;
    const Rect words = row.part({42, 0, 234, row.height});
    canvas.fill_rounded(row, 8, theme::panel);
    draw_keycap(canvas, row.part({6, 6, 24, 24}), index);
    draw_text(canvas, words, opponent.name, body_font, theme::text, Align::left);
    draw_text(canvas, words, opponent.note, small_font, theme::quiet, Align::right);
  }
  draw_number(canvas, {22, 214, 24, 20}, self_test_digit, small_font, theme::quiet);
  draw_text(canvas, {58, 214, 100, 20}, "Self-test", small_font, theme::quiet, Align::left);
}

/// A game under way, on nine cells or nine small boards.
void draw_preview(Scanline& canvas, Rect first_cell, bool has_small_boards) {
  constexpr std::string_view marks = "o.x.o.x..";
  for (const Square square : all_squares) {
    const Rect cell = place_of(square, first_cell, 3);
    if (!canvas.crosses(cell)) continue;
    const char mark = marks[square.index()];
    if (has_small_boards && mark == '.') {
      for (const Square small : all_squares) {
        canvas.fill(place_of(small, {cell.left, cell.top, 8, 8}, 1), theme::raised);
      }
      continue;
    }
    canvas.fill_rounded(cell, 4, theme::raised);
    if (mark != '.') draw_mark(canvas, cell, mark == 'o' ? Mark::o : Mark::x);
  }
}

void draw_games(Scanline& canvas) {
  draw_text(canvas, question_box, which_game, heading_font, theme::text, Align::left);
  for (int index = 0; const GameKind& game : games) {
    const Rect card = Rect{16, 50, 141, 156}.repeated(index++, 0, 6);
    if (!canvas.crosses(card)) continue;
    canvas.fill_rounded(card, 8, theme::panel);
    draw_preview(canvas, card.part({28, 12, 26, 26}),
                 KitPosition::size_of(game.value) != keypad_size);
    draw_keycap(canvas, card.part({18, 106, 24, 24}), index);
    draw_text(canvas, card.part({52, 106, 85, 24}), game.name, body_font, theme::text, Align::left);
    draw_text(canvas, card.part({0, 134, card.width, 16}), game.note, small_font, theme::quiet);
  }
  draw_key_map(canvas, 24, 214, menu_key);
  draw_text(canvas, {58, 214, 100, 20}, "Back", small_font, theme::quiet, Align::left);
}

/// With these lines the menu can be worked while the display is dark.
void log_options(std::string_view question, const auto& options) {
  log(question);
  for (std::uint32_t digit = 1; const auto& option : options) {
    log("  ", Decimal(digit++), " ", option.name);
  }
}

/// Null if `key` names none.
const auto* option_for(Key key, const auto& options) {
  const auto digit = static_cast<std::size_t>(key.digit());
  return digit >= 1 && digit <= options.size() ? &options[digit - 1] : nullptr;
}

/// Null after the self-test.
const Opponent* ask_for_opponent() {
  show_screen(draw_opponents);
  log_options(who_plays, opponents);
  for (;;) {
    const Key key = wait_for_key();
    if (const Opponent* opponent = option_for(key, opponents)) return opponent;
    if (key.digit() == self_test_digit) {
      run_self_test();
      return nullptr;
    }
  }
}

/// Null to go back.
const GameKind* ask_for_game() {
  show_screen(draw_games);
  log_options(which_game, games);
  for (Key key = wait_for_key(); key != menu_key; key = wait_for_key()) {
    if (const GameKind* game = option_for(key, games)) return game;
  }
  return nullptr;
}

}  // namespace

KitSetup run_menu() {
  for (;;) {
    const Opponent* opponent = ask_for_opponent();
    const GameKind* game = opponent != nullptr ? ask_for_game() : nullptr;
    if (game == nullptr) continue;

    // The chip has no source of chance but the moment at which a person presses a key.
    const std::uint32_t seed = now().ticks;
    log("seed ", Decimal(seed));
    return {game->value, {.one = opponent->value}, Mark::o, {}, seed};
  }
}

}  // namespace noughts::firmware
