#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <variant>

#include "play/commands.hpp"
#include "play/setup.hpp"

namespace noughts {

/// All that has happened in a game. With its setup, this rebuilds the game exactly.
template <class Moves>
struct BasicProgress {
  Moves moves{};           ///< Those played, then those that redo would bring back.
  std::size_t played = 0;  ///< How many of them are on the board.
  bool assisted = false;   ///< Undo or a hint was used.
  Verdict verdict{};

  bool operator==(const BasicProgress&) const = default;
};

/// One game as a pure step: a command goes in, events come out. It does no input, output or
/// waiting.
///
/// `Moves` is a list of `Move` with `size`, `resize`, `push_back` and a reading `[]`.
template <class Position, class Moves>
class BasicGame {
 public:
  using Setup = BasicSetup<typename Position::Ruleset>;
  using Progress = BasicProgress<Moves>;

  explicit BasicGame(const Setup& setup) : setup_(setup), position_(setup.rules, setup.first) {}

  /// None if the rules could not have produced `progress`.
  static std::optional<BasicGame> restore(const Setup& setup, Progress progress) {
    BasicGame game(setup);
    game.progress_ = std::move(progress);
    if (!game.rebuild_checked()) return std::nullopt;
    return game;
  }

  const Setup& setup() const { return setup_; }
  const Progress& progress() const { return progress_; }
  const Position& position() const { return position_; }
  Verdict verdict() const { return progress_.verdict; }
  bool is_over() const { return verdict().outcome != Outcome::open; }

  std::optional<Move> last_move() const {
    if (progress_.played == 0) return std::nullopt;
    return progress_.moves[progress_.played - 1];
  }

  Position position_after(std::size_t moves) const {
    Position position(setup_.rules, setup_.first);
    for (std::size_t ply = 0; ply < moves; ++ply) position.replay(progress_.moves[ply]);
    return position;
  }

  Mark mark_of(Seat seat) const { return setup_.seating.mark_of(seat); }
  Seat seat_of(Mark mark) const { return setup_.seating.seat_of(mark); }
  Seat seat_to_move() const { return seat_of(position_.turn()); }
  Outcome loss_for(Seat seat) const { return win_for(mark_of(other(seat))); }

  /// The computer that must move now, if any.
  std::optional<Bot> computer_due() const {
    return is_over() ? std::nullopt : setup_.computers[seat_to_move()];
  }

  /// For whom the shared keyboard speaks: the person to move, or the only person.
  Seat acting_person() const {
    const Seat turn = seat_to_move();
    return setup_.computers[turn] && setup_.people() == 1 ? other(turn) : turn;
  }

  bool can_undo() const { return !is_over() && undo_target().has_value(); }
  bool can_redo() const { return !is_over() && progress_.played < progress_.moves.size(); }
  bool can_agree_draw() const { return !is_over() && setup_.people() == 2; }

  /// A person has been shown a good move.
  void note_hint() { progress_.assisted = true; }

  /// Why `apply` would refuse this move, for a host that stores a move before it makes it.
  std::optional<Refusal> check(command::Place place) const {
    if (is_over()) return Illegal::game_over;
    if (place.by != seat_to_move()) return Unavailable::not_your_turn;
    if (const auto illegal = position_.check(place.cell)) return *illegal;
    return std::nullopt;
  }

  /// Calls `emit` with each `Event` in order. A refused command changes nothing.
  std::optional<Refusal> apply(const Command& command, auto&& emit) {
    if (is_over()) return Illegal::game_over;
    return std::visit([&](const auto& kind) { return run(kind, emit); }, command);
  }

 private:
  std::optional<Refusal> run(command::Place place, auto& emit) {
    if (const auto refusal = check(place)) return refusal;
    position_.play(place.cell);
    const Move move{place.cell, settle_chance(progress_.played)};
    progress_.moves.resize(progress_.played);
    progress_.moves.push_back(move);
    advance(emit);
    return std::nullopt;
  }

  std::optional<Refusal> run(command::Undo /*undo*/, auto& emit) {
    const auto target = undo_target();
    if (!target) return Unavailable::nothing_to_undo;
    const auto moves = static_cast<int>(progress_.played - *target);
    position_ = position_after(*target);
    progress_.played = *target;
    progress_.assisted = true;
    emit(Event(event::TookBack{moves}));
    return std::nullopt;
  }

  std::optional<Refusal> run(command::Redo /*redo*/, auto& emit) {
    if (!can_redo()) return Unavailable::nothing_to_redo;
    for (bool more = true; more; more = can_redo() && computer_due()) {
      position_.replay(progress_.moves[progress_.played]);
      advance(emit);
    }
    return std::nullopt;
  }

  std::optional<Refusal> run(command::Swap /*swap*/, auto& /*emit*/) {
    setup_.seating = setup_.seating.swapped();
    return std::nullopt;
  }

  std::optional<Refusal> run(command::Resign resign, auto& emit) {
    finish({loss_for(resign.by), Ending::resignation}, emit);
    return std::nullopt;
  }

  std::optional<Refusal> run(command::AgreeDraw /*agree*/, auto& emit) {
    if (!can_agree_draw()) return Unavailable::draw_needs_two_people;
    finish({Outcome::draw, Ending::agreement}, emit);
    return std::nullopt;
  }

  std::optional<Refusal> run(command::Abandon abandon, auto& emit) {
    finish({loss_for(abandon.by), Ending::abandonment}, emit);
    return std::nullopt;
  }

  std::optional<Refusal> run(command::Forfeit forfeit, auto& emit) {
    finish({loss_for(forfeit.by), forfeit.why}, emit);
    return std::nullopt;
  }

  /// Counts and reports the move that was just put on the board.
  void advance(auto& emit) {
    const std::size_t ply = progress_.played++;
    const Move move = progress_.moves[ply];
    emit(Event(event::Moved{setup_.mover_at(ply), move.cell, ply}));
    if (const auto small = position_.small_board_at(move.cell); small && !small->is_open)
      emit(Event(event::BoardClosed{small->square, small->owner}));
    if (move.drawn) emit(Event(event::BoardDrawn{*move.drawn}));
    if (position_.outcome() != Outcome::open) finish({position_.outcome()}, emit);
  }

  void finish(Verdict verdict, auto& emit) {
    progress_.verdict = verdict;
    progress_.moves.resize(progress_.played);
    emit(Event(event::Ended{verdict}));
  }

  std::optional<Square> settle_chance(std::size_t ply) {
    if (!position_.awaits_chance()) return std::nullopt;
    const Square drawn = draw_open_board(position_, setup_.chance_at(ply));
    position_.send_to(drawn);
    return drawn;
  }

  /// The latest move by a person: going back to it takes a computer's reply with it.
  std::optional<std::size_t> undo_target() const {
    for (std::size_t back = 1; back <= 2 && back <= progress_.played; ++back) {
      const std::size_t ply = progress_.played - back;
      if (!setup_.computer(setup_.mover_at(ply))) return ply;
    }
    return std::nullopt;
  }

  bool rebuild_checked() {
    const std::size_t known = progress_.moves.size();
    if (progress_.played > known) return false;
    for (std::size_t ply = 0; ply < known; ++ply) {
      if (!position_.replay(progress_.moves[ply])) return false;
    }
    if (position_.awaits_chance()) {
      // A record from elsewhere may stop before the draw.
      const Move last{progress_.moves[known - 1].cell, settle_chance(known - 1)};
      progress_.moves.resize(known - 1);
      progress_.moves.push_back(last);
    }
    if (progress_.played < known) position_ = position_after(progress_.played);
    if (verdict().ending == Ending::on_the_board) return verdict().outcome == position_.outcome();
    return is_over() && position_.outcome() == Outcome::open;
  }

  Setup setup_;
  Position position_;
  Progress progress_;
};

}  // namespace noughts
