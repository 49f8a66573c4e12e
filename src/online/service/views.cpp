#include "online/service/views.hpp"

namespace noughts::service {
namespace {

using online::BoardState;
using online::Situation;

BoardState state_of(const UltimateBoard& boards, Square board, bool is_playing) {
  if (const auto owner = boards.owner(board)) {
    return *owner == Mark::x ? BoardState::x : BoardState::o;
  }
  if (!boards.is_open(board)) return BoardState::full;
  return is_playing && boards.is_playable(board) ? BoardState::playable : BoardState::open;
}

void add_board(Situation& now, const Room& room) {
  const Position& position = room.game().position();
  now.line = position.winning_line();
  const UltimateBoard* boards = position.ultimate();
  if (boards == nullptr) return;
  auto& states = now.boards.emplace();
  for (const Square board : all_squares) {
    states[board.index()] = state_of(*boards, board, room.is_playing());
  }
  if (!now.can_move) return;
  boards->for_each_legal(
      [&](Cell cell) { now.sends.emplace_back(cell, boards->destination(cell)); });
}

void add_options(Situation& now, const Referee& referee, Mark player) {
  now.can_move = referee.room.is_playing() && now.turn == player;
  now.can.reserve(online::all_actions.size());
  for (const Action action : online::all_actions) {
    if (!referee.why_not(player, action)) now.can.push_back(action);
  }
  if (const auto time = referee.claim_time(player)) {
    now.claim_in = std::max(*time - referee.now, Time(0));
  }
}

Situation situation_of(const Referee& referee, std::optional<Mark> viewer) {
  const Room& room = referee.room;
  const Game& game = room.game();
  Situation now{.revision = room.revision(),
                .verdict = game.verdict(),
                .offer = room.offer(),
                .next = room.next()};
  if (game.is_over()) {
    now.standings = room.terms().series.after(game.verdict().outcome);
  } else {
    now.turn = game.position().turn();
  }
  for (const Mark mark : both_marks) {
    now.away[mark] = mark != viewer && room.is_taken(mark) && room.seat(mark).is_away();
  }
  if (const auto& clocks = room.clocks()) {
    now.clock = {{clocks->left(Mark::x, referee.now), clocks->left(Mark::o, referee.now)},
                 clocks->running()};
  }
  if (viewer) add_options(now, referee, *viewer);
  add_board(now, room);
  return now;
}

std::vector<Move> moves_from(const Room& room, std::size_t ply) {
  const auto played = std::span(room.game().progress().moves).subspan(ply, room.ply() - ply);
  return {played.begin(), played.end()};
}

}  // namespace

online::View view_of(const Referee& referee, std::optional<Mark> viewer, const Address& address) {
  const Room& room = referee.room;
  const fact::Opened& terms = room.terms();
  online::View view{.id = room.id(),
                    .rules = terms.setup.rules,
                    .first = terms.setup.first,
                    .moves = moves_from(room, 0),
                    .you = viewer,
                    .seeking = terms.seeking && room.free_seat(),
                    .series = terms.series,
                    .time_control = terms.clock,
                    .situation = situation_of(referee, viewer)};
  for (const Mark mark : both_marks) {
    if (room.is_taken(mark)) view.players[mark] = room.seat(mark).player;
  }
  if (viewer && room.free_seat() && !terms.seeking) {
    view.invitation = {address.link_to(room.id()), terms.code, address.reach};
  }
  return view;
}

online::Update update_of(const Referee& referee, std::optional<Mark> viewer, std::size_t ply) {
  ply = std::min(ply, referee.room.ply());
  return {ply, moves_from(referee.room, ply), situation_of(referee, viewer)};
}

}  // namespace noughts::service
