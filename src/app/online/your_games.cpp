#include "app/online/your_games.hpp"

#include <algorithm>

#include "app/diagrams.hpp"
#include "online/protocol/answers.hpp"
#include "screens/club_words.hpp"
#include "session/replica.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {

void YourGames::poll() {
  if (Club now = host().network().club(host()).value_or(Club{}); now != club_) {
    club_ = std::move(now);
    rows_.clear();
    games_left_.clear();
    for_you_ = {};
    pace_ = {};
    asking_games_ = {};
    asking_lobby_ = {};
  }
  gather();
  if (host().surroundings().has_server != true) return;
  const auto is_asking = [](const Row& row) { return static_cast<bool>(row.asking); };
  const bool is_at_rest = !asking_games_ && !asking_lobby_ &&
                          std::ranges::none_of(rows_, is_asking) &&
                          std::ranges::none_of(rows_, &Row::is_due);
  if (is_at_rest && pace_.is_due(host(), pause())) begin_round();
  // A server turns away whoever asks too much at once.
  constexpr int most_at_once = 4;
  auto under_way = std::ranges::count_if(rows_, is_asking);
  for (Row& row : rows_) {
    if (row.is_due && under_way++ < most_at_once) ask_after(row);
  }
}

YourGames::Row* YourGames::find_row(const std::string& route) {
  const auto found =
      std::ranges::find_if(rows_, [&](const Row& row) { return row.seat.route == route; });
  return found != rows_.end() ? &*found : nullptr;
}

ListedSeat YourGames::members_seat(const std::string& id) const {
  return {.id = id, .route = club_.address_of(id), .server = club_.server};
}

std::vector<ListedSeat> YourGames::known_seats() {
  std::vector<ListedSeat> seats = seats_under_way();
  for (const FollowedGame& game : followed_games(host())) {
    if (!game.member.empty()) {
      if (game.member == club_.name && game.address.starts_with(club_.server))
        seats.push_back(members_seat(game.id));
    } else if (std::ranges::find(seats, game.id, &ListedSeat::id) == seats.end()) {
      const auto retired = game.awaits_rematch ? seats_in(game.id) : std::vector<ListedSeat>();
      if (retired.empty()) stop_following(host(), game.id);
      seats.insert(seats.end(), retired.begin(), retired.end());
    }
    for (ListedSeat& seat : seats) {
      if (seat.id != game.id || seat.rules) continue;
      seat.rules = game.rules;
      seat.opponent = game.opponent;
    }
  }
  return seats;
}

/// No row moves or goes by itself, since a finger may be on its way to it.
void YourGames::gather() {
  for (ListedSeat& seat : known_seats()) {
    if (find_row(seat.route) != nullptr) continue;
    rows_.push_back({std::move(seat)});
    pace_ = {};
  }
}

std::optional<Time> YourGames::pause() const {
  const auto live = std::ranges::count_if(
      rows_, [](const Row& row) { return row.state == State::going_on && row.seat.can_be_asked; });
  if (live == 0 && for_you_.live_count() == 0) {
    // A member may be challenged at any time.
    return club_.has_member() ? std::optional<Time>(std::chrono::seconds(20)) : std::nullopt;
  }
  return std::chrono::seconds(10) + (live * Time(250));
}

void YourGames::begin_round() {
  has_failed_ = false;
  for (Row& row : rows_)
    row.is_due = row.state == State::going_on && row.seat.can_be_asked && !row.seat.token.empty();
  if (!club_.has_member()) return;
  asking_games_ = ask_club(host(), club_, "me/games", "",
                           [this](const Answer& answer) { take_members_games(answer); });
  asking_lobby_ = ask_club(host(), club_, "lobby", "", [this](const Answer& answer) {
    const auto lobby = read_answer(answer, online::read_lobby);
    if (is_answered(lobby)) for_you_.refresh(lobby->for_you);
  });
}

void YourGames::take_members_games(const Answer& answer) {
  const auto views = read_answer(answer, online::read_views);
  if (!is_answered(views)) return;
  for (Row& row : rows_) row.is_due |= row.seat.token.empty() && row.state == State::going_on;
  for (const online::View& view : *views) {
    Row* row = find_row(club_.address_of(view.id));
    note(row != nullptr ? *row : rows_.emplace_back(Row{members_seat(view.id)}), view);
  }
}

void YourGames::ask_after(Row& row) {
  const ListedSeat& seat = row.seat;
  row.is_due = false;
  const TakeAnswer taker = [this, route = seat.route](const Answer& answer) {
    if (Row* asked = find_row(route)) take(*asked, answer);
  };
  const std::string route = "games/" + seat.id;
  row.asking = seat.token.empty()
                   ? ask_club(host(), club_, route, "", taker)
                   : host().network().ask(host(), {route, "", seat.token, seat.server}, taker);
}

void YourGames::take(Row& row, const Answer& answer) {
  const bool has_token = !row.seat.token.empty();
  if (!answer &&
      (answer.error().is(Status::not_found) || (has_token && answer.error().is_gone()))) {
    if (has_token) forget(row.seat);
    stop_following(host(), row.seat.id);
    row.state = State::gone;
    row.progress = message("It was declined or cancelled, or it has expired");
    row.waits_for_you = false;
    return;
  }
  const auto heard = read_answer(answer, online::read_server_message);
  if (!is_answered(heard)) return;
  if (const auto* view = std::get_if<online::View>(&*heard)) note(row, *view);
}

void YourGames::note(Row& row, const online::View& view) {
  row.is_due = false;
  row.seat.rules = view.rules;
  row.seat.opponent = view.players[other(view.you.value_or(Mark::x))];
  row.progress = progress_line(view);
  row.waits_for_you = waits_for_you(view);
  row.state = goes_on(view) ? State::going_on : State::ended;
  if (goes_on(view)) follow_game(host(), view, row.seat.route);
  if (view.situation.verdict.outcome != Outcome::open && !std::exchange(row.is_saved, true)) {
    if (const auto state = Replica::of(view))
      host().succeeded(host().library().save_online_game(view.id, state->saved()));
  }
  const auto& next = view.situation.next;
  if (!next || !games_left_.insert(row.seat.route).second) return;
  ListedSeat seat = row.seat.token.empty() ? members_seat(*next) : carry_over(row.seat, *next);
  let_go(row.seat);
  seat.rules = row.seat.rules;
  seat.opponent = row.seat.opponent;
  if (find_row(seat.route) == nullptr) row = {.seat = std::move(seat), .is_due = true};
}

void YourGames::let_go(const ListedSeat& seat) {
  if (!seat.token.empty()) retire(seat);
  stop_following(host(), seat.id);
}

void YourGames::clear_ended() {
  for (const Row& row : rows_) {
    if (row.state == State::ended) let_go(row.seat);
  }
  std::erase_if(rows_, [](const Row& row) { return row.state != State::going_on; });
}

Node YourGames::entry(const Row& row) const {
  const ListedSeat& seat = row.seat;
  Message title = seat.rules ? game_title(*seat.rules) : message("Online game");
  if (seat.opponent) title = message("{0}, {1}", title, player_title(*seat.opponent));
  Message detail = row.progress == Message{} ? message("Open it to see") : row.progress;
  if (seat.place != Message{}) detail = message("{0} ({1})", detail, seat.place);
  return (row.state == State::gone ? button("go:" + seat.route, title, nullptr, "entry")
                                   : link(host(), seat.route, title, "entry"))
      .with("picture", picture_of(host(), seat.rules.value_or(classic)))
      .with("detail", detail)
      .with("isCurrent", row.waits_for_you);
}

Node YourGames::games() {
  List entries;
  for (const Row& row : rows_) entries.push_back(entry(row));
  for (const SteadyCards::Place& place : for_you_.places())
    entries.push_back(challenges_.row(club_, place.card, place.is_live()));
  const bool is_cut_off = has_failed_ || host().surroundings().has_server == false;
  if (entries.empty() && !(is_cut_off && club_.has_member())) return {};
  const bool has_ended =
      std::ranges::any_of(rows_, [](const Row& row) { return row.state != State::going_on; });
  const Node clear = button("clear", message("Clear the ended games"), [this] { clear_ended(); });
  const Node retry = button("refresh", message("Try again"), [this] { pace_ = {}; });
  const Message trouble = message("The server does not answer, so this list may be out of date.");
  return card(message("Your online games"),
              {entries.empty() ? Node() : group("list", entries),
               is_cut_off ? text(trouble, "trouble") : Node(),
               has_ended || has_failed_
                   ? group("buttons", {has_ended ? clear : Node(), has_failed_ ? retry : Node()})
                   : Node()});
}

}  // namespace noughts::app
