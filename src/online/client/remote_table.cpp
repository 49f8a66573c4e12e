#include "online/client/remote_table.hpp"

#include "online/client/session.hpp"
#include "records/explain.hpp"
#include "records/names.hpp"
#include "records/notation.hpp"
#include "text/descriptions.hpp"

namespace noughts::client {
namespace {

using online::Action;

/// Why the server does not list `action` for a player.
Message explain_missing(Action action, const RemoteTable& table) {
  const bool is_over = table.game().is_over();
  switch (action) {
    case Action::accept:
    case Action::decline: return message("There is no offer to answer.");
    case Action::claim:
      return message("A win can be claimed only in a timed game whose other player stays away.");
    case Action::cancel: return message("Only a game that has not begun can be cancelled.");
    case Action::rematch:
      if (!is_over) return message("The game is not over yet.");
      break;
    case Action::resign:
    case Action::draw:
    case Action::takeback:
      if (is_over) return explain(Illegal::game_over, table.game().position(), {});
      if (table.stage() == Stage::waiting) return table.status();
      break;
  }
  if (table.offer()) return message("An offer awaits its answer.");
  if (action == Action::draw && !table.game().can_agree_draw()) {
    return explain(Unavailable::draw_needs_two_people);
  }
  const auto first_move = table.you() == table.game().setup().first ? 0U : 1U;
  if (action == Action::takeback && table.game().progress().played <= first_move) {
    return explain(Unavailable::nothing_to_undo);
  }
  return message("That cannot be offered just now.");
}

}  // namespace

RemoteTable::RemoteTable(Store& store, HomeServer& home, GameRequest game_request,
                         std::string language, std::function<void()> wake)
    : session_(std::make_unique<Session>(store, home, std::move(game_request), std::move(language),
                                         std::move(wake))) {}

RemoteTable::~RemoteTable() = default;

Changes RemoteTable::poll() { return session_->poll(); }

Stage RemoteTable::stage() const {
  if (session_->ending()) return Stage::closed;
  const Replica* replica = session_->replica();
  if (replica == nullptr) return Stage::connecting;
  if (game().is_over()) return Stage::over;
  return replica->is_full() ? Stage::playing : Stage::waiting;
}

bool RemoteTable::has_failed() const { return session_->has_failed(); }

bool RemoteTable::is_connected() const { return session_->is_connected(); }

const SavedGame& RemoteTable::current() const {
  static const SavedGame no_game{.game = Game({}), .origin = Origin::online};
  return session_->replica() != nullptr ? session_->replica()->saved() : no_game;
}

Message RemoteTable::status() const {
  if (const auto& ending = session_->ending()) return *ending;
  if (session_->replica() == nullptr) return message("Connecting...");
  if (!is_connected() && !game().is_over()) return message("Reconnecting...");
  return session_->commentary().status(*session_->replica());
}

std::vector<Notice> RemoteTable::take_notices() { return session_->commentary().take_notices(); }

bool RemoteTable::has_next_game() const {
  return stage() == Stage::over && session_->replica()->has_next_game();
}

bool RemoteTable::is_under_way() const {
  return you() && (stage() == Stage::playing || has_next_game() ||
                   (stage() == Stage::waiting && !is_seeking()));
}

std::optional<Mark> RemoteTable::you() const { return view().you; }

std::optional<Player> RemoteTable::player(Mark mark) const { return view().players[mark]; }

bool RemoteTable::is_away(Mark mark) const { return view().situation.away[mark]; }

std::string RemoteTable::link() const { return session_->link(); }

std::optional<online::Invitation> RemoteTable::invitation() const {
  return stage() == Stage::waiting ? view().invitation : std::nullopt;
}

bool RemoteTable::is_seeking() const { return stage() == Stage::waiting && view().seeking; }

std::optional<online::Offer> RemoteTable::offer() const { return view().situation.offer; }

std::optional<TimeControl> RemoteTable::time_control() const { return view().time_control; }

std::optional<Mark> RemoteTable::running_clock() const {
  const auto& clock = view().situation.clock;
  return clock && stage() == Stage::playing ? clock->running : std::nullopt;
}

std::optional<Time> RemoteTable::time_left(Mark mark) const {
  const auto& clock = view().situation.clock;
  if (!clock) return std::nullopt;
  return running_clock() == mark ? session_->left_of(clock->left[mark]) : clock->left[mark];
}

std::optional<Time> RemoteTable::claim_in() const {
  const auto& wait = view().situation.claim_in;
  return wait ? std::optional(session_->left_of(*wait)) : std::nullopt;
}

bool RemoteTable::takes_moves() const {
  return check_ready() && stage() == Stage::playing && view().situation.can_move;
}

bool RemoteTable::can(Action action) const {
  return check_ready() && session_->replica()->allows(action);
}

Result<> RemoteTable::place(Cell cell) {
  if (Result<> ready = check_ready(); !ready) return ready;
  if (stage() == Stage::waiting) return failure(status());
  const Position& position = game().position();
  if (game().is_over()) return failure(explain(Illegal::game_over, position, cell));
  if (!takes_moves()) return failure(explain(Unavailable::not_your_turn));
  if (const auto illegal = position.check(cell)) return failure(explain(*illegal, position, cell));
  session_->send(online::PlayCell{cell_name(cell), view().moves.size(), view().situation.revision});
  return {};
}

Result<> RemoteTable::act(Action action) {
  if (Result<> ready = check_ready(); !ready) return ready;
  if (!can(action)) return failure(explain_missing(action, *this));
  session_->send(online::TakeAction{action, view().situation.revision});
  return {};
}

Result<> RemoteTable::play_on() {
  return act(game().is_over() && can(Action::accept) ? Action::accept : Action::rematch);
}

std::optional<Cell> RemoteTable::pending_move() const {
  const auto& request = session_->request();
  const auto* move = request ? std::get_if<online::PlayCell>(&*request) : nullptr;
  if (move == nullptr) return std::nullopt;
  return parse_any_cell(move->cell).value();
}

bool RemoteTable::is_busy() const {
  return session_->request() || (stage() == Stage::over && view().situation.next);
}

const online::View& RemoteTable::view() const {
  static const online::View no_view;
  return session_->replica() != nullptr ? session_->replica()->view() : no_view;
}

Result<> RemoteTable::check_ready() const {
  if (stage() == Stage::connecting || stage() == Stage::closed) return failure(status());
  if (!you()) return failure("You are watching.");
  if (is_busy()) return failure("The server has not answered yet.");
  return {};
}

}  // namespace noughts::client
