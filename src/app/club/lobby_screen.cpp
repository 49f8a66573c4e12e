#include <array>

#include "app/club/challenges.hpp"
#include "app/club/club_screen.hpp"
#include "app/club/steady_cards.hpp"
#include "app/online/pace.hpp"
#include "app/routes.hpp"

namespace noughts::app {
namespace {

/// One list is shown at a time, and last, so that its growth moves nothing.
class LobbyScreen final : public ClubScreen {
 public:
  using ClubScreen::ClubScreen;

  std::string route() const override { return "#lobby"; }

  void poll() override {
    ClubScreen::poll();
    if (host().surroundings().is_hidden) tidy();
    const auto pause = has_club_ ? std::optional<Time>(std::chrono::seconds(4)) : std::nullopt;
    if (has_begun() && !asking_ && pace_.is_due(host(), pause))
      asking_ = ask("lobby", [this](const Answer& answer) { take(answer); });
  }

 private:
  enum class Shelf : std::uint8_t { for_you, open, watch };

  Message title() const override { return message("Club"); }
  std::string back() const override { return ""; }
  SteadyCards& cards(Shelf shelf) { return lists_.at(static_cast<std::size_t>(shelf)); }

  void begin() override {
    lists_ = {};
    shown_.reset();
    trouble_ = {};
    pace_ = {};
    asking_ = {};
  }

  void take(const Answer& answer) {
    const auto lobby = read_club_answer(answer, online::read_lobby);
    has_club_ = !is_refused(answer, Status::not_found);
    trouble_ = lobby ? Message() : lobby.error();
    if (!shown_) fail(trouble_);
    if (!lobby) return;
    if (lobby->for_you.size() > cards(Shelf::for_you).live_count())
      host().announce({challenge_title(lobby->for_you.front())});
    cards(Shelf::for_you).refresh(lobby->for_you);
    cards(Shelf::open).refresh(lobby->challenges);
    cards(Shelf::watch).refresh(lobby->games);
    if (!shown_) shown_ = lobby->for_you.empty() ? Shelf::open : Shelf::for_you;
  }

  void tidy() {
    for (SteadyCards& list : lists_) list.tidy();
  }

  List blocks() override {
    const bool is_member = club().has_member();
    const Node banner =
        is_member
            ? member_banner(host(), club().name, {},
                            link(host(), "#account", message("Your account")))
            : member_banner(host(), "", message("Sign in to get a rating and keep your games."),
                            link(host(), sign_in_route(route()), message("Sign in")));
    const Node places = group(
        "buttons",
        {link(host(), "#challenge", message("New game"), "primary"),
         link(host(), "#leaders", message("Leaders")),
         is_member ? link(host(), player_route(club().name), message("My ratings")) : Node()});
    const Node finder = group("inline", {field("player", message("Find a player"), sought_, "find"),
                                         button("find", message("Find"), [this] { find(); })});
    return {group("columns",
                  {group("list", {banner, card({}, {places, finder, server_line()})}), shelf()})};
  }

  void find() {
    const auto name = parse_nickname(sought_.text);
    if (sought_.accepts(name)) host().go(player_route(*name));
  }

  Node shelf() {
    if (!shown_) return card({}, {waiting_line()});
    const Shelf shown = *shown_;
    Choice<Shelf> shelves{message("Games in the club")};
    if (club().has_member())
      shelves.add(Shelf::for_you, {message("For you ({0})", cards(Shelf::for_you).live_count())});
    shelves.add(Shelf::open, {message("Play ({0})", cards(Shelf::open).live_count())});
    shelves.add(Shelf::watch, {message("Watch ({0})", cards(Shelf::watch).live_count())});
    List rows;
    for (const SteadyCards::Place& place : cards(shown).places()) rows.push_back(row(shown, place));
    const std::array nothing{message("Nobody has challenged you."),
                             message("Nobody is waiting. Start a new game, and it shows here."),
                             message("There is no game to watch just now.")};
    return card({}, {choice("shelf", offer(shelves, shown,
                                           [this](Shelf picked) {
                                             shown_ = picked;
                                             tidy();
                                           })),
                     rows.empty() ? text(nothing.at(static_cast<std::size_t>(shown)), "empty")
                                  : group("list", rows),
                     text(trouble_, "trouble")});
  }

  Node row(Shelf shelf, const SteadyCards::Place& place) {
    const online::Card& game = place.card;
    if (shelf == Shelf::for_you) return challenges_.row(club(), game, place.is_live());
    const std::string address = club().address_of(game.id);
    const bool is_watched = shelf == Shelf::watch && !mark_of(game, club().name);
    const std::string target = is_watched ? watching_route(address) : address;
    return card_row(host(),
                    place.is_live() ? link(host(), target, card_title(game), "entry")
                                    : button("go:" + target, card_title(game), nullptr, "entry"),
                    game);
  }

  std::array<SteadyCards, 3> lists_;
  std::optional<Shelf> shown_;  ///< None before the first answer.
  bool has_club_ = true;
  Message trouble_;
  Field sought_;
  Pace pace_;
  Errand asking_;
  Challenges challenges_{host(),
                         [this](const std::string& id) { cards(Shelf::for_you).strike(id); }};
};

}  // namespace

ScreenPointer lobby_screen(Host& host, std::string_view /*nothing*/) {
  return std::make_unique<LobbyScreen>(host);
}

}  // namespace noughts::app
