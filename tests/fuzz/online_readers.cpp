#include "base/scan.hpp"
#include "fuzz/checks.hpp"
#include "fuzz/readers.hpp"
#include "online/protocol/answers.hpp"
#include "online/service/housekeeping.hpp"
#include "online/service/views.hpp"

namespace noughts::test {
namespace {

using namespace service;

template <auto read>
bool check_request(std::string_view input) {
  const auto request = read(input);
  if (!request) return refused(request.error());
  const std::string text = online::write(*request);
  require(text.size() > online::largest_request || read(text) == request, "it reads back changed");
  return true;
}

void require_readable(const Referee& referee) {
  for (const std::optional<Seat> viewer : {std::optional(Seat::one), {Seat::two}, {}}) {
    require(online::read_server_message(online::write(view_of(referee, viewer, {}))).has_value(),
            "our own view is refused");
  }
}

/// Each line is a message. Both players send it, into a game that must take whatever is ruled.
bool check_client_messages(std::string_view input) {
  const TimeControl clock{std::chrono::seconds(60)};
  Room room(std::string(22, 'a'), {.setup = {.rules = classic}, .clock = clock}, Time(0));
  for (const Mark mark : both_marks) room.apply({Time(0), fact::Seated{mark, "", "hash"}});
  const Limits limits;
  const Referee referee{room, limits, Time(0)};
  const auto submit = [&](const PlayerRequest& request) {
    for (const Seat by : both_seats) {
      const Ruling ruling = referee.judge(by, request);
      if (!ruling) refused(ruling.error().cause);
      for (const Fact& fact : ruling.value_or(Change{}).facts) {
        require(room.apply({Time(0), fact}), "the referee allowed the impossible");
      }
    }
  };
  while (!input.empty()) {
    const std::string_view line = take_line(input);
    if (!check_request<online::read_client_message>(line)) return false;
    const online::ClientMessage heard = online::read_client_message(line).value();
    if (const auto* move = std::get_if<online::PlayCell>(&heard)) submit(*move);
    if (const auto* action = std::get_if<online::TakeAction>(&heard)) submit(*action);
  }
  require_readable(referee);
  return true;
}

bool check_server_message(std::string_view input) {
  const auto heard = online::read_server_message(input);
  if (!heard) return refused(heard.error());
  const auto require_printable = [](const std::string& text) {
    require(printable(text) == text, "text that a terminal would obey");
  };
  if (const auto* error = std::get_if<online::Error>(&*heard)) require_printable(error->english);
  if (const auto* view = std::get_if<online::View>(&*heard)) {
    for (const Mark mark : both_marks)
      require_printable(view->players[mark].value_or(Player{}).name);
    require_printable(view->invitation.value_or(online::Invitation{}).link);
    const auto again = online::read_server_message(online::write(*view));
    require(again && std::get<online::View>(*again).moves == view->moves,
            "a view reads back changed");
  }
  return true;
}

/// Each line is an entry of one stored game.
bool check_journal(std::string_view input) {
  std::optional<Room> room;
  while (!input.empty()) {
    const auto entry = read_entry(take_line(input));
    if (!entry) return refused(entry.error());
    require(read_entry(write_entry(*entry)) == entry, "an entry reads back changed");
    const auto* terms = std::get_if<fact::Opened>(&entry->fact);
    if (room ? !room->apply(*entry) : terms == nullptr) return false;
    if (!room) room.emplace(std::string(22, 'a'), *terms, entry->at);
  }
  if (!room) return false;
  const Limits limits;
  listing_of(*room, limits);
  online::write(view_of({*room, limits, room->changed_at()}, Seat::one, {}));
  return true;
}

}  // namespace

std::vector<Reader> online_readers() {
  return {
      {"client_messages",
       check_client_messages,
       {R"({"type":"hello","token":"abc","lang":"pl"})", R"({"type":"move","cell":"b2","ply":0}
{"type":"action","action":"takeback","revision":4}
{"type":"action","action":"accept"}
{"type":"ping"}
{"type":"action","action":"draw"}
{"type":"action","action":"rematch"})"}},
      {"new_game",
       check_request<online::read_new_game>,
       {R"({"game":"9x7k3-exact","name":"\u017b <b>","mark":"random","first":"o","games":3,)"
        R"("clock":{"initial":300,"increment":3},"opponent":"hard"})"}},
      {"server_message",
       check_server_message,
       {R"({"type":"state","id":"aaaaaaaaaaaaaaaaaaaaaa","game":"nine-in-one","first":"x",)"
        R"("players":{"x":"A\u001b[2J","o":"hard"},"computers":{"o":"hard"},"you":"x",)"
        R"("series":{"games":3,"played":1,"x":3,"o":0},"moves":["i2","i4"],"drawn":{"1":5},)"
        R"("invitation":{"link":"http://a/b","code":"K7M2QX","reach":"network"},"revision":9,)"
        R"("turn":"x","result":"open","can":["move","resign"],"away":["o"]})",
        R"({"type":"update","ply":2,"moves":["b2"],"revision":9,"result":"o","ending":"time",)"
        R"("clock":{"x":0,"o":51},"offer":{"kind":"rematch","by":"o"},"claim_in_ms":5})",
        R"({"type":"error","status":409,"error":"No.\u0007","text":"Nie."})"}},
      {"journal",
       check_journal,
       {R"({"is":"opened","game":"3x3k3","first":"x","seed":"7","code":"","o":"easy","at":1,)"
        R"("series":{"games":1,"played":0,"x":0,"o":0},"clock":{"initial":5}}
{"is":"set out","position":"a1 c3","at":1}
{"is":"seated","mark":"x","name":"Ann","token_hash":"ab","at":1}
{"is":"arrived","mark":"x","node":1,"at":2}
{"is":"moved","cell":"b2","at":3}
{"is":"offered","kind":"draw","by":"x","at":4}
{"is":"declined","by":"o","at":5}
{"is":"took back","by":"x","at":6}
{"is":"ended","result":"o","ending":"resignation","at":7}
{"is":"followed","next":"b","at":8})"}},
  };
}

}  // namespace noughts::test
