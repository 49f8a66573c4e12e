#include "screens/game_screen.hpp"

#include "parts/keypad.hpp"
#include "parts/log.hpp"
#include "screens/board_art.hpp"
#include "screens/repaint.hpp"
#include "screens/theme.hpp"

namespace noughts::firmware {
namespace {

constexpr Rect headline_box{6, 0, 176, 34};
constexpr Rect prompt_box{182, 6, 132, 26};
constexpr PerMark<Rect> card_box{.x = {264, 36, 52, 132}, .o = {4, 36, 52, 132}};

constexpr Rect points_box(Mark mark) { return card_box[mark].part({0, 82, 52, 24}); }

std::string_view name_of(Mark mark, const KitSetup& setup) {
  if (const auto bot = setup.computer(mark)) return bot_name(*bot);
  return setup.people() == 1 ? "you" : "player";
}

void draw_card(Scanline& canvas, Mark mark, const KitSetup& setup, int points) {
  const Rect card = card_box[mark];
  if (!canvas.crosses(card)) return;
  draw_mark(canvas, card.part({8, 6, 36, 36}), mark);
  draw_text(canvas, card.part({0, 42, card.width, 16}), name_of(mark, setup), small_font,
            theme::text);
  draw_number(canvas, points_box(mark), points, body_font, theme::text);
  draw_text(canvas, card.part({0, 104, card.width, 14}), "score", small_font, theme::faint);
}

void draw_hint(Scanline& canvas, Rect below, Key key, std::string_view action) {
  draw_key_map(canvas, below.left + 16, 196, key);
  draw_text(canvas, {below.left, 219, below.width, 14}, action, small_font, theme::quiet);
}

void draw_game(Scanline& canvas, const KitSetup& setup, const GameView& view) {
  draw_text(canvas, headline_box, view.headline.text, heading_font, view.headline.colour,
            Align::left);
  draw_text(canvas, prompt_box, view.prompt, small_font, theme::quiet, Align::right);
  for (const Mark mark : both_marks) draw_card(canvas, mark, setup, view.points[mark]);
  draw_hint(canvas, card_box.o, menu_key, "Menu");
  draw_hint(canvas, card_box.x, undo_key, "Undo");
  draw_board(canvas, view.board);
}

void log_status(const GameView& view) { log(view.headline.text, ". ", view.prompt); }

/// Brings the display from `shown` up to date. Inlined, its view would stay on the stack while the
/// game needs the room.
[[gnu::noinline]] void update(GameView& shown, const Session& session) {
  const GameView view = view_of(session);
  const auto refresh = [&](Rect area) {
    repaint(area, [&](Scanline& canvas) { draw_game(canvas, session.game().setup(), view); });
  };
  for_each_change(shown.board, view.board, refresh);
  if (view.headline != shown.headline) refresh(headline_box);
  if (view.prompt != shown.prompt) refresh(prompt_box);
  for (const Mark mark : both_marks) {
    if (view.points[mark] != shown.points[mark]) refresh(points_box(mark));
  }
  if (view.headline != shown.headline || view.prompt != shown.prompt) log_status(view);
  shown = view;
}

}  // namespace

void play_games(const KitSetup& setup) {
  Session session(setup);
  GameView shown = view_of(session);
  show_screen([&](Scanline& canvas) { draw_game(canvas, setup, shown); });
  log_status(shown);
  for (;;) {
    const auto key = wait_for_key(session.alarm());
    if (key == menu_key) return;
    if (key) {
      session.press(*key, now());
    } else {
      session.wake();
    }
    update(shown, session);
  }
}

}  // namespace noughts::firmware
