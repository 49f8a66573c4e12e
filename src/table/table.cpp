#include "table/table.hpp"

#include <algorithm>

#include "base/overloaded.hpp"
#include "records/explain.hpp"
#include "store/profiles.hpp"
#include "text/descriptions.hpp"

namespace noughts {

Table::Table(Store& store, const Plan& plan, Random random)
    : store_(&store), random_(random), plan_(plan), current_(deal(plan, random_)) {
  open_series();
}

Table::Table(Store& store, SavedGame saved, Random random)
    : store_(&store), random_(random), plan_(plan_of(saved)), current_(std::move(saved)) {
  open_game();
  if (current_.series.played > 0) tell(Notice::Kind::opening, {standings_line(current_.series)});
  if (const auto last = game().last_move()) {
    const std::size_t ply = game().progress().played - 1;
    const event::Moved moved{game().setup().mover_at(ply), last->cell, ply};
    tell(Notice::Kind::move, narrate(moved, current_));
    if (last->drawn) tell(Notice::Kind::move, narrate(event::BoardDrawn{*last->drawn}, current_));
  }
}

Result<> Table::place(Cell cell) {
  if (game().computer_due()) return failure(explain(Unavailable::not_your_turn));
  return submit(command::Place{game().acting_person(), cell});
}

Result<> Table::discard() {
  if (sequel_) play_on();
  if (!is_under_way()) return {};
  return submit(command::Abandon{game().acting_person()});
}

std::optional<MoveRequest> Table::question() const {
  const auto bot = game().computer_due();
  if (!bot) return std::nullopt;
  const Random random = game().setup().computer_at(game().progress().played);
  return MoveRequest{game().position(), *bot, random, revision_, table_};
}

bool Table::accept(const MoveReply& answer) {
  return answer.revision == revision_ &&
         submit(command::Place{game().position().turn(), answer.cell});
}

Result<HintRequest> Table::hint_request() const {
  if (game().is_over()) return failure(explain(Illegal::game_over, game().position(), {}));
  if (game().computer_due()) return failure(explain(Unavailable::not_your_turn));
  return HintRequest{game().position(), revision_};
}

bool Table::accept(const HintReply& answer) {
  if (answer.revision != revision_) return false;
  const bool was_rated = !current_.unrated();
  hinted_ = answer.advice.cell;
  current_.game.note_hint();
  // Saved before it is shown, so that no restart brings the points back.
  ++unsaved_steps_;
  save();
  tell(Notice::Kind::move,
       {message("Hint: {0}", explain(answer.advice, game().position().size()))});
  if (was_rated) tell(Notice::Kind::move, {stakes_line(current_)});
  return true;
}

std::optional<coach::Suggestion> Table::next_opponent() const {
  if (!game().is_over() || has_next_game() || game().setup().people() != 1 ||
      current_.origin != Origin::played)
    return std::nullopt;
  return suggest_opponent(*store_, current_.names[game().acting_person()], game().setup().rules);
}

void Table::keep() {
  if (unsaved_steps_ > 0 || (current_.slot.id == 0 && !game().is_over())) save();
}

std::vector<Notice> Table::take_notices() {
  if (unsaved_steps_ > 0 && is_stored_) return {};
  return std::exchange(notices_, {});
}

void Table::play_on() {
  if (unsaved_steps_ > 0) save();
  unsaved_steps_ = 0;
  if (sequel_) {
    current_ = std::move(*sequel_);
    sequel_.reset();
    open_game();
  } else {
    current_ = deal(plan_, random_);
    open_series();
  }
}

void Table::play_against(Bot opponent) {
  plan_ = against(plan_, opponent);
  sequel_.reset();
  play_on();
}

bool Table::is_under_way() const {
  if (game().is_over()) return has_next_game();
  return current_.has_begun() || current_.slot.id != 0;
}

Result<> Table::submit(const Command& command) {
  const auto* placing = std::get_if<command::Place>(&command);
  const std::size_t played_before = game().progress().played;
  const bool was_rated = !current_.unrated();
  const Origin origin_before = current_.origin;

  const auto refusal = current_.game.apply(
      command, [&](const Event& event) { tell(Notice::Kind::move, narrate(event, current_)); });
  if (refusal) {
    const Cell cell = placing != nullptr ? placing->cell : Cell{};
    return failure(std::visit(
        Overloaded{[&](Illegal illegal) { return explain(illegal, game().position(), cell); },
                   [](Unavailable reason) { return explain(reason); }},
        *refusal));
  }
  ++revision_;
  hinted_.reset();
  if (placing != nullptr) stored_moves_ = std::min(stored_moves_, played_before);
  sequel_ = current_.sequel();
  // Two computers move far faster than a disk syncs, and nobody waits for each of their moves.
  constexpr int computers_batch = 500;
  ++unsaved_steps_;
  if (game().setup().people() > 0 || game().is_over() || unsaved_steps_ % computers_batch == 0)
    save();

  if (game().verdict().ending == Ending::abandonment) return {};
  if (current_.origin != origin_before) {
    tell(Notice::Kind::warning, {stakes_line(current_)});
  } else if (was_rated && current_.unrated()) {
    tell(Notice::Kind::move, {stakes_line(current_)});
  }
  if (game().is_over()) {
    tell(Notice::Kind::result, narrate_result(current_));
    tell(Notice::Kind::reckoning, narrate_reckoning(current_, is_stored_));
  }
  return {};
}

void Table::open_series() {
  // Reading is enough to learn of a damaged database before the first move.
  Result<> ready = ranking(*store_, 0).map([](const auto& /*scores*/) {});
  for (const Mark mark : both_marks) {
    if (ready && !current_.names[mark].empty()) ready = enrol(*store_, current_.names[mark]);
  }
  if (!ready) note_storage(ready);
  tell(Notice::Kind::warning, store_->take_notices());
  tell(Notice::Kind::lot, narrate_lots(plan_, current_));
  open_game();
}

void Table::open_game() {
  ++revision_;
  stored_moves_ = game().progress().moves.size();
  tell(Notice::Kind::opening, narrate_opening(current_));
}

void Table::save() {
  const auto saved = save_game(*store_, current_, stored_moves_, sequel_ ? &*sequel_ : nullptr);
  if (saved) {
    stored_moves_ = game().progress().moves.size();
    unsaved_steps_ = 0;
  }
  note_storage(saved);
  tell(Notice::Kind::warning, store_->take_notices());
}

void Table::note_storage(const Result<>& outcome) {
  if (outcome.has_value() == is_stored_) return;
  is_stored_ = outcome.has_value();
  tell(Notice::Kind::warning,
       {outcome ? message("Saving works again.")
                : message("{0} Play goes on, but it is not being saved.", outcome.error())});
}

void Table::tell(Notice::Kind kind, const std::vector<Message>& lines) {
  for (const Message& line : lines) notices_.push_back({kind, line});
}

}  // namespace noughts
