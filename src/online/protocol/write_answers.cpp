#include "json/fields.hpp"
#include "online/protocol/answers.hpp"
#include "records/names.hpp"

namespace noughts::online {
namespace {

Json invitation_json(const Invitation& invitation) {
  return {
      {"link", invitation.link}, {"code", invitation.code}, {"reach", name_of(invitation.reach)}};
}

void add_moves(Json& to, std::size_t ply, const std::vector<Move>& moves) {
  Json cells = Json::array();
  Json drawn;
  for (const Move& move : moves) {
    cells.push_back(cell_name(move.cell));
    if (move.drawn) drawn[std::to_string(ply)] = move.drawn->digit();
    ++ply;
  }
  to["moves"] = std::move(cells);
  if (!drawn.is_null()) to["drawn"] = std::move(drawn);
}

void add_board(Json& to, const Situation& now) {
  if (now.line) {
    for (int step = 0; step < now.line->length; ++step) {
      to["line"].push_back(cell_name((*now.line)[step]));
    }
  }
  for (const BoardState state : now.boards) to["boards"].push_back(name_of(state));
  for (const auto& [cell, destination] : now.sends) {
    Json& boards = to["sends"][cell_name(cell)] = Json::array();
    for (const Square board : all_squares) {
      if (destination.boards[board.index()]) boards.push_back(board.digit());
    }
  }
}

void add_situation(Json& to, const Situation& now) {
  to["revision"] = now.revision;
  to["turn"] = json_of(now.turn);
  to["result"] = outcome_name(now.verdict.outcome);
  Json& can = to["can"] = Json::array();
  can.get_ref<Json::array_t&>().reserve(now.can.size() + 1);
  if (now.can_move) can.push_back("move");
  for (const Action action : now.can) can.push_back(online::name_of(action));
  for (const Mark mark : both_marks) {
    if (now.away[mark]) to["away"].push_back(mark_name(mark));
  }
  if (now.claim_in) to["claim_in_ms"] = now.claim_in->count();
  if (now.offer) {
    to["offer"] = {{"kind", online::name_of(now.offer->kind)}, {"by", mark_name(now.offer->by)}};
  }
  if (now.clock) {
    Json& clock = to["clock"];
    for (const Mark mark : both_marks) clock[mark_name(mark)] = now.clock->left[mark].count();
    clock["running"] = json_of(now.clock->running);
  }
  if (now.verdict.outcome != Outcome::open) to["ending"] = ending_name(now.verdict.ending);
  if (now.standings) {
    to["standings"] = {{"x", now.standings->points.one},
                       {"o", now.standings->points.two},
                       {"result", outcome_name(now.standings->outcome({}))}};
  }
  if (now.next) to["next"] = *now.next;
  add_board(to, now);
}

}  // namespace

std::string write(const View& view) {
  Json players;
  Json computers;
  for (const Mark mark : both_marks) {
    const std::optional<Player>& player = view.players[mark];
    const Json computer = player && player->computer ? Json(bot_name(*player->computer)) : Json();
    players[mark_name(mark)] = player && !player->computer ? Json(player->name) : computer;
    computers[mark_name(mark)] = computer;
  }
  Json object{{"type", "state"},
              {"id", view.id},
              {"game", ruleset_name(view.rules)},
              {"width", size_of(view.rules).width},
              {"height", size_of(view.rules).height},
              {"first", mark_name(view.first)},
              {"players", players},
              {"computers", computers},
              {"you", json_of(view.you)},
              {"seeking", view.seeking},
              {"series", json_of(view.series)},
              {"time_control", json_of(view.time_control)}};
  if (view.invitation) object["invitation"] = invitation_json(*view.invitation);
  add_moves(object, 0, view.moves);
  add_situation(object, view.situation);
  return dump(object);
}

std::string write(const Update& update) {
  Json object = start_object("type", "update", 16);
  object["ply"] = update.ply;
  add_moves(object, update.ply, update.moves);
  add_situation(object, update.situation);
  return dump(object);
}

std::string write(const Error& error) {
  Json object;
  if (error.status != 0) object = {{"type", "error"}, {"status", error.status}};
  object["error"] = error.english;
  if (error.translated) object["text"] = *error.translated;
  return dump(object);
}

std::string write(Pong /*pong*/) { return R"({"type":"pong"})"; }

std::string write(const Ticket& ticket) {
  Json object{{"id", ticket.id}, {"token", ticket.token}, {"mark", mark_name(ticket.mark)}};
  if (ticket.invitation) object["invitation"] = invitation_json(*ticket.invitation);
  return dump(object);
}

std::string write_id(std::string_view id) { return dump({{"id", id}}); }

std::string write_progress(std::size_t moves_done, std::size_t moves) {
  return dump({{"done", moves_done}, {"of", moves}});
}

}  // namespace noughts::online
