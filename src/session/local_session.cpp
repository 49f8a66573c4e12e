#include "session/local_session.hpp"

#include "records/explain.hpp"

namespace noughts {
namespace {

bool is_a_step(const Command& command) {
  return std::holds_alternative<command::Place>(command) ||
         std::holds_alternative<command::Choose>(command);
}

}  // namespace

LocalSession::LocalSession(Storage& storage, const Plan& plan, Random random, Timepiece now)
    : storage_(&storage),
      random_(random),
      plan_(plan),
      current_(first_game(plan, random_)),
      now_(std::move(now)) {
  open_series();
}

LocalSession::LocalSession(Storage& storage, SavedGame saved, Random random, Timepiece now)
    : storage_(&storage),
      random_(random),
      plan_(plan_of(saved)),
      current_(std::move(saved)),
      now_(std::move(now)) {
  open_game();
  // Whoever opens it may not be ready, or may be playing it in another window.
  if (clocks_ && time_left() && !game().computer_due()) clocks_->toggle_pause(game());
  if (current_.series.played > 0)
    notices_.tell(Notice::Kind::opening, {standings_line(current_.series, current_.seating())});
  if (const auto last = game().last_move()) {
    const std::size_t ply = game().progress().played - 1;
    const event::Moved moved{game().setup().mover_at(ply), last->cell, ply};
    notices_.tell(moved, current_);
    if (last->drawn) notices_.tell(event::BoardDrawn{*last->drawn}, current_);
    if (last->choice) notices_.tell(event::Chose{*last->choice, ply + 1}, current_);
  }
}

Changes LocalSession::poll() {
  mind_the_flag();
  return std::exchange(changes_, {});
}

std::optional<Time> LocalSession::time_left() const {
  const auto running = clocks_ ? clocks_->running() : std::nullopt;
  if (!clocks_ || !running) return std::nullopt;
  return clocks_->left(*running);
}

void LocalSession::mind_the_flag() {
  if (time_left() == Time(0)) apply(command::Forfeit{game().seat_to_move(), Ending::time});
}

Result<> LocalSession::toggle_pause() {
  mind_the_flag();
  if (!clocks_ || game().is_over()) return failure("No clock is running.");
  // The computer would have to begin its thinking again, on its own clock.
  if (game().computer_due() && !is_paused()) return failure(explain(Unavailable::not_your_turn));
  clocks_->toggle_pause(game());
  note_change();
  keep();
  return {};
}

std::vector<Notice> LocalSession::take_notices() {
  return unsaved_steps_ > 0 && is_stored_ ? std::vector<Notice>() : notices_.take();
}

Result<> LocalSession::place(Cell cell) {
  if (game().computer_due()) return failure(explain(Unavailable::not_your_turn));
  return submit(command::Place{game().acting_person(), cell});
}

Result<> LocalSession::act(Action action) {
  if (const auto choice = choice_in(action))
    return submit(command::Choose{game().acting_person(), *choice});
  switch (action) {
    case Action::pause: return toggle_pause();
    case Action::takeback: return submit(command::Undo{});
    case Action::redo: return submit(command::Redo{});
    case Action::resign: return submit(command::Resign{game().acting_person()});
    case Action::draw: return submit(command::AgreeDraw{});
    case Action::hint: return ask_for_hint();
    case Action::cancel:
      if (sequel_) play_on();
      return is_under_way() ? submit(command::Abandon{game().acting_person()}) : Result<>();
    case Action::next_opponent:
      if (suggestion_) plan_ = against(plan_, {.computer = suggestion_->opponent});
      [[fallthrough]];
    case Action::rematch:
      if (!game().is_over()) return failure("The game is not over yet.");
      play_on();
      return {};
    default: return failure("That cannot be offered just now.");
  }
}

std::optional<SearchRequest> LocalSession::search_request() const {
  const auto bot = game().computer_due();
  if ((!bot && !wants_hint_) || is_paused()) return std::nullopt;
  const Random random = game().setup().computer_at(game().progress().played);
  // A level counts nodes, and only a game's clock should cut it short.
  constexpr Time ample{60'000};
  Time time = bot && is_on_the_ladder(*bot) ? ample : thinking_time_;
  if (clocks_) time = std::min(time, clocks_->share(game().seat_to_move()));
  return SearchRequest{game().position(), bot, random, revision_, {}, time, game().opening_stage()};
}

void LocalSession::accept(const SearchReply& reply) {
  if (reply.revision != revision_) return;
  if (std::exchange(wants_hint_, false)) return show_hint(reply);
  if (!game().computer_due()) return;
  const Seat computer = game().seat_to_move();
  const Command step = reply.choice ? Command(command::Choose{computer, *reply.choice})
                                    : Command(command::Place{computer, reply.cell});
  // It would only choose the same again.
  if (!submit(step)) submit(command::Resign{computer});
}

bool LocalSession::is_under_way() const {
  if (game().is_over()) return current_.has_next_game();
  return current_.has_begun() || current_.slot.id != 0;
}

void LocalSession::keep() {
  if (unsaved_steps_ > 0 || ((current_.slot.id == 0 || clocks_) && !game().is_over())) save();
}

Result<> LocalSession::submit(const Command& command) {
  mind_the_flag();
  if (is_paused() && is_a_step(command)) return failure("The game is paused.");
  return apply(command);
}

Result<> LocalSession::apply(const Command& command) {
  const auto* placing = std::get_if<command::Place>(&command);
  const Seat mover = game().seat_to_move();
  const std::size_t played_before = game().progress().played;
  const bool was_rated = !current_.unrated();
  const Origin origin_before = current_.origin;

  const auto refusal =
      current_.game.apply(command, [&](const Event& event) { notices_.tell(event, current_); });
  if (refusal)
    return failure(
        explain(*refusal, game().position(), placing != nullptr ? placing->cell : Cell{}));

  note_change();
  changes_.moved |= game().progress().played != played_before;
  if (placing != nullptr) stored_moves_ = std::min(stored_moves_, played_before);
  // A choice is kept with a move that has been stored already.
  if (game().progress().played <= game().opening_length()) stored_moves_ = 0;
  changes_.moved |= std::holds_alternative<command::Choose>(command);
  if (clocks_) is_a_step(command) ? clocks_->moved(mover, game()) : clocks_->follow(game());
  sequel_ = current_.sequel();

  // Two computers move far faster than a disk syncs, and nobody waits for each of their moves.
  constexpr int computers_batch = 500;
  ++unsaved_steps_;
  if (game().setup().people() > 0 || game().is_over() || unsaved_steps_ % computers_batch == 0)
    save();
  if (game().verdict().ending == Ending::abandonment) return {};

  if (current_.origin != origin_before) {
    notices_.tell(Notice::Kind::warning, {stakes_line(current_)});
  } else if (was_rated && current_.unrated()) {
    notices_.tell(Notice::Kind::move, {stakes_line(current_)});
  }
  if (game().is_over()) conclude();
  return {};
}

Result<> LocalSession::ask_for_hint() {
  if (game().is_over()) return failure(explain(Illegal::game_over, game().position(), {}));
  if (game().computer_due()) return failure(explain(Unavailable::not_your_turn));
  if (game().opening_stage() != swap2::Stage::over)
    return failure("Hints begin once the sides are chosen.");
  if (is_paused()) return failure("The game is paused.");
  changes_.any |= !std::exchange(wants_hint_, true);
  return {};
}

void LocalSession::show_hint(const SearchReply& hint) {
  const bool was_rated = !current_.unrated();
  hinted_ = hint.cell;
  changes_.any = true;
  current_.game.note_hint();
  // Saved before it is shown, so that no restart brings the points back.
  ++unsaved_steps_;
  save();
  notices_.tell(Notice::Kind::move, {message("Hint: {0}", hint.reason)});
  if (was_rated) notices_.tell(Notice::Kind::move, {stakes_line(current_)});
}

void LocalSession::play_on() {
  if (unsaved_steps_ > 0) save();
  unsaved_steps_ = 0;
  if (auto next = std::exchange(sequel_, std::nullopt)) {
    current_ = std::move(*next);
    open_game();
  } else {
    for (Player* player : {&plan_.player, &plan_.opponent})
      player->name = storage_->present_name(player->name);
    current_ = first_game(plan_, random_);
    open_series();
  }
}

void LocalSession::open_series() {
  if (const Result<> ready = storage_->prepare(current_.names); !ready) note_storage(ready);
  notices_.tell(Notice::Kind::warning, storage_->take_notices());
  notices_.tell(Notice::Kind::lot, narrate_lots(plan_, current_));
  open_game();
}

void LocalSession::open_game() {
  note_change();
  changes_.new_game = true;
  clocks_.reset();
  if (current_.clock) clocks_.emplace(*current_.clock, game(), now_);
  stored_moves_ = game().progress().moves.size();
  notices_.tell(Notice::Kind::opening, narrate_opening(current_));
}

void LocalSession::conclude() {
  changes_.ended = true;
  notices_.tell(Notice::Kind::result, narrate_result(current_));
  notices_.tell(Notice::Kind::score, narrate_score(current_, is_stored_));
  if (sequel_ || game().setup().people() != 1 || current_.origin != Origin::played) return;
  if (plan_.is_matched) {
    plan_ = matched(*storage_, plan_);
    notices_.tell(Notice::Kind::score, {next_level_line()});
    return;
  }
  auto found =
      suggest_opponent(*storage_, current_.names[game().acting_person()], game().setup().rules);
  if (found && found->is_change) suggestion_ = std::move(found);
}

Message LocalSession::next_level_line() const {
  return message("Your next game is against level {0}.",
                 level_of(plan_.opponent.computer.value_or(ladder.front())));
}

void LocalSession::note_change() {
  ++revision_;
  changes_.any = true;
  wants_hint_ = false;
  hinted_.reset();
  suggestion_.reset();
}

void LocalSession::save() {
  if (clocks_) current_.clock = clocks_->state();
  const auto saved = storage_->save_game(current_, stored_moves_, sequel_ ? &*sequel_ : nullptr);
  if (saved) {
    stored_moves_ = game().progress().moves.size();
    unsaved_steps_ = 0;
  }
  note_storage(saved);
  notices_.tell(Notice::Kind::warning, storage_->take_notices());
}

void LocalSession::note_storage(const Result<>& outcome) {
  if (outcome.has_value() == is_stored_) return;
  is_stored_ = outcome.has_value();
  notices_.tell(
      Notice::Kind::warning,
      {outcome ? message("Saving works again.")
               : message("{0} Play goes on, but it is not being saved.", outcome.error())});
}

}  // namespace noughts
