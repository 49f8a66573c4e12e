#include "coach/review.hpp"

namespace noughts::coach {
namespace {

/// By how much of the expectation, which runs from -1 to 1, the move gives up.
Grade estimated_grade(const Value& best, const Value& played) {
  constexpr double hopeless = -0.9;
  if (played.is_proved(Proof::Result::loss) && best.expectation > hopeless) return Grade::blunder;
  const double loss = best.expectation - played.expectation;
  if (loss < 0.04) return Grade::best;
  if (loss < 0.2) return Grade::good;
  // Estimates of an open position swing widely, so a blunder must decide the game or let it go.
  constexpr double decisive = 0.6;
  const bool matters = best.expectation > decisive || played.expectation < -decisive;
  return loss >= 0.5 && matters ? Grade::blunder : Grade::inaccuracy;
}

Grade proved_grade(Proof best, Proof played) {
  if (played.result < best.result) return Grade::blunder;
  const bool is_slower = best.result == Proof::Result::win && played.length > best.length;
  const bool gives_in_sooner = best.result == Proof::Result::loss && played.length < best.length;
  return played.result == best.result && (is_slower || gives_in_sooner) ? Grade::good : Grade::best;
}

/// The two searches may each have proved what the other missed.
void reconcile(Valuation& before, Cell cell, Value& played) {
  const bool is_won = played.is_proved(Proof::Result::win);
  if (is_won && !before.value.is_proved(Proof::Result::win)) before = {cell, played};
  const bool is_same = cell == before.best || before.value.is_proved(Proof::Result::loss);
  if (is_same && before.value.proof && !played.proof) played = before.value;
}

}  // namespace

std::optional<std::size_t> Review::next_mistake(std::size_t ply, std::optional<Mark> by) const {
  for (; ply < moves.size(); ++ply) {
    if (moves[ply].is_mistake() && (!by || moves[ply].mover == by)) return ply;
  }
  return std::nullopt;
}

std::optional<Mark> only_person(const Record& record) {
  const auto& [x, o] = record.players;
  if (x.computer.has_value() == o.computer.has_value()) return std::nullopt;
  return x.computer ? Mark::o : Mark::x;
}

Reviewer::Reviewer(Record record, std::optional<std::chrono::milliseconds> time, std::size_t given)
    : record_(std::move(record)),
      review_{size_of(record_.rules), std::vector<ReviewedMove>(moves())},
      moves_left_(moves()),
      // Swap2's stones are meant to be even, and their colour need not be their player's.
      given_(record_.prelude.opening == OpeningRule::swap2 ? swap2::length(record_.moves, moves())
                                                           : given),
      time_a_move_(
          std::max(time ? *time / (std::ssize(record_.moves) + 1) / 2 : usual_time_a_move / 2,
                   least_time_a_move)),
      reserve_(time_a_move_ * std::ssize(record_.moves)) {}

/// The played move has been judged with hindsight, and its rival without. So both get a longer look
/// of the same kind.
void Reviewer::reconsider(const Position& position, Cell cell, Valuation& before, Value& played,
                          engine::TranspositionTable& table, const StopToken& cancel) {
  const engine::Limits limits{.time = std::min(reserve_ / 8, 10 * time_a_move_), .cancel = cancel};
  if (limits.time < time_a_move_) return;
  const auto look_at = [&](Cell move, Value& value) {
    if (value.proof) return;
    value = value_of_arriving(position.after(move), limits, table);
    reserve_ -= limits.time.value_or(reserve_);
  };
  const bool was_proved = before.value.proof.has_value();
  const double in_hindsight = played.expectation;
  look_at(before.best, before.value);
  look_at(cell, played);
  // A lower estimate would blame the next move, which has been judged already.
  if (!played.proof) played.expectation = std::max(played.expectation, in_hindsight);
  // That its rival loses or draws proves nothing of the position.
  if (!was_proved && !before.value.is_proved(Proof::Result::win)) before.value.proof.reset();
  reconcile(before, cell, played);
}

void Reviewer::step(engine::TranspositionTable& table, StopToken cancel) {
  const std::size_t ply = --moves_left_;
  const Cell cell = record_.moves[ply].cell;
  const Position position = record_.position_after(ply);
  const Position next = position.after(cell);

  engine::Limits limits{.time = time_a_move_, .cancel = std::move(cancel)};
  if (next.awaits_chance()) limits.time = time_a_move_ / 2;
  Value played = later_value_ && !next.awaits_chance() ? one_move_earlier(*later_value_)
                                                       : value_of_arriving(next, limits, table);
  Valuation before = appraise(position, limits, table);
  reconcile(before, cell, played);
  const bool was_misled = cell == before.best && !before.value.proof &&
                          estimated_grade(before.value, played) > Grade::good;
  if (was_misled || (before.is_stopgap && !before.value.proof)) {
    // Its choice is in doubt, so the played move stands unless another now looks better.
    limits.time = time_a_move_ / 2;
    const auto rival = was_misled ? appraise_without(cell, position, limits, table) : std::nullopt;
    before = rival && rival->value.expectation > played.expectation
                 ? *rival
                 : Valuation{cell, {played.expectation}};
  }

  const Grade first_grade = estimated_grade(before.value, played);
  const bool is_given = ply < given_;
  const bool is_in_doubt = !(before.value.proof && played.proof) && cell != before.best &&
                           first_grade >= Grade::inaccuracy && !is_given;
  if (is_in_doubt) reconsider(position, cell, before, played, table, limits.cancel);

  ReviewedMove& move =
      review_.moves[ply] = {.cell = cell, .mover = position.turn(), .value = played};
  if (before.value.proof && played.proof) {
    move.is_proved = true;
    move.grade = proved_grade(*before.value.proof, *played.proof);
  } else {
    move.grade = estimated_grade(before.value, played);
    // Short of a proof, both looks must find the fault.
    if (!played.proof) move.grade = std::min(move.grade, first_grade);
  }
  if (cell == before.best || is_given) move.grade = Grade::best;
  if (move.grade != Grade::best) move.better = advise(position, before);

  // A position is worth at least the move that was played in it.
  if (!before.value.proof)
    before.value.expectation = std::max(before.value.expectation, played.expectation);
  later_value_ = before.value;
}

std::optional<Review> review(Reviewer reviewer, const StopToken& cancel,
                             const std::function<void(const Reviewer&)>& report) {
  // In a browser, the table of the computer player is in memory too.
  engine::TranspositionTable table(engine::TranspositionTable::usual_size / 2);
  while (!reviewer.is_done()) {
    reviewer.step(table, cancel);
    if (cancel.stop_requested()) return std::nullopt;
    if (report) report(reviewer);
  }
  return reviewer.review();
}

}  // namespace noughts::coach
