#include "screens/session.hpp"

#include "bots/choose_move.hpp"

namespace noughts::firmware {
namespace {

constexpr Milliseconds refusal_time{1000};
/// An instant reply would look like part of the person's own move.
constexpr Milliseconds computer_pause{500};

/// The screen compares whole views, so it has no use for the game's events.
void ignore(const Event& /*event*/) {}

}  // namespace

std::optional<Square> Session::target_board() const {
  return picked_board_ ? picked_board_ : game_.position().required_board();
}

void Session::press(Key key, Instant now) {
  if (game_.is_over()) {
    start_next_game();
  } else if (key == undo_key) {
    go_back();
  } else if (key.digit() != 0 && !game_.computer_due()) {
    const Square square(key.digit());
    refused_ = choose(square) ? std::nullopt : std::optional(square);
    asked_at_ = now;
  }
}

std::optional<Instant> Session::alarm() const {
  if (refused_) return asked_at_ + refusal_time;
  if (game_.computer_due()) return asked_at_ + computer_pause;
  return std::nullopt;
}

void Session::wake() {
  refused_.reset();
  if (const auto bot = game_.computer_due()) {
    Random random = game_.setup().computer_at(game_.progress().played);
    if (const auto cell = choose_move(game_.position(), *bot, random)) place(*cell);
  }
}

bool Session::choose(Square square) {
  const auto small = game_.position().small_board_at(centre_of(square));
  if (!small) return place(square.cell());
  if (const auto board = target_board()) return place(cell_in(*board, square));
  if (!small->is_playable) return false;
  picked_board_ = square;
  return true;
}

bool Session::place(Cell cell) {
  if (game_.apply(command::Place{game_.seat_to_move(), cell}, ignore)) return false;
  picked_board_.reset();
  series_ = series_.after(game_.verdict().outcome, game_.setup().seating);
  return true;
}

void Session::go_back() {
  if (!picked_board_) game_.apply(command::Undo{}, ignore);
  picked_board_.reset();
  refused_.reset();
}

void Session::start_next_game() {
  KitSetup setup = game_.setup().next_game();
  setup.first = game_.setup().first;  // On the kit the players do not alternate.
  game_ = KitGame(setup);
}

}  // namespace noughts::firmware
