#include <algorithm>

#include "app/club/club_screen.hpp"
#include "app/diagrams.hpp"
#include "app/routes.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {
namespace {

/// A line through the ratings after each game. Nothing if there is only one.
Node rating_chart(const online::Standing& standing) {
  const std::vector<int> ratings = rating_course(standing, 60);
  if (ratings.empty()) return {};
  const auto [low, high] = std::ranges::minmax(ratings);
  List points;
  for (const std::int64_t rating : ratings)
    points.emplace_back(low == high ? 50 : 100 * (rating - low) / (std::int64_t{high} - low));
  return Node::object(
      {{"kind", "chart"},
       {"label", message("The rating has gone from {0} to {1}.", ratings.front(), ratings.back())},
       {"points", points},
       {"high", std::to_string(high)},
       {"low", std::to_string(low)},
       {"start", date_label(standing.history.front().at)},
       {"end", date_label(standing.history.back().at)}});
}

class PlayerScreen final : public ClubScreen {
 public:
  PlayerScreen(Host& host, std::string name) : ClubScreen(host), name_(std::move(name)) {}

  std::string route() const override { return player_route(name_); }

 private:
  using Cursor = std::optional<std::string>;

  Message title() const override { return verbatim(name_); }

  void begin() override {
    profile_.reset();
    page_ = {};
    asking_ = ask(online::profile_route(name_), [this](const Answer& answer) {
      if (is_refused(answer, Status::not_found)) return explain_absence();
      auto profile = read_answer(answer, online::read_profile);
      if (!profile) return fail(profile.error());
      name_ = profile->name;
      profile_ = std::move(*profile);
    });
    turn_to({std::nullopt});
  }

  /// A server with no club gives the same status.
  void explain_absence() {
    asking_ = ask("lobby", [this](const Answer& answer) {
      const auto lobby = read_club_answer(answer, online::read_lobby);
      fail(lobby ? message("Nobody in this club is called {0}.", name_) : lobby.error());
    });
  }

  /// The page that is shown stays until the next has come.
  void turn_to(const std::vector<Cursor>& trail) {
    paging_ = ask(online::archive_route(name_, trail.back()), [this, trail](const Answer& answer) {
      auto page = read_answer(answer, online::read_archive_page);
      trouble_ = page ? Message() : page.error();
      if (!page) return;
      page_ = std::move(*page);
      trail_ = trail;
    });
  }

  List blocks() override {
    if (!profile_) return {waiting_line()};
    Node action = link(host(), "#account", message("Your account"));
    if (name_ != club().name) {
      const std::string challenge = "#challenge/" + name_;
      action = link(host(), club().has_member() ? challenge : sign_in_route(challenge),
                    message("Challenge"), "primary");
    }
    const Message since = message("In the club since {0}", date_label(profile_->joined_at));
    List ratings;
    for (const online::Standing& standing : profile_->standings) {
      ratings.push_back(
          card(message("{0}: {1}", game_title(standing.rules), rating_label(standing)),
               {text(results_line(standing), "soft"), rating_chart(standing)}));
    }
    return {member_banner(host(), name_, since, action),
            ratings.empty() ? Node() : group("columns", ratings), archive()};
  }

  Node archive() {
    List rows;
    for (const online::Card& game : page_.games) {
      const auto own = mark_of(game, name_);
      const std::optional<int> gain = own ? game.gains[*own] : std::nullopt;
      rows.push_back(
          link(host(), one_game_route(club().address_of(game.id)), card_title(game), "entry")
              .with("picture", picture_of(host(), game.rules))
              .with("detail",
                    comma_list({card_result(game), card_terms(game), date_label(game.at)}))
              .with("value", gain ? gain_label(*gain) : Message()));
    }
    const Act back = [this] { turn_to({trail_.begin(), trail_.end() - 1}); };
    const Act on = [this] {
      std::vector<Cursor> trail = trail_;
      trail.push_back(page_.next);
      turn_to(trail);
    };
    Node list = paging_ ? waiting_line() : text(message("No finished games yet."), "empty");
    if (trouble_ != Message{})
      list = group("buttons", {button("retry", message("Try again"), [this] { turn_to(trail_); })});
    return card(message("Finished games"),
                {pager(only_if(trail_.size() > 1, back), only_if(page_.next.has_value(), on)),
                 text(trouble_, "trouble"), rows.empty() ? list : group("list", rows)});
  }

  std::string name_;
  std::optional<online::PlayerProfile> profile_;
  online::ArchivePage page_;
  std::vector<Cursor> trail_{std::nullopt};  ///< Where each page so far began.
  Message trouble_;
  Errand asking_;
  Errand paging_;
};

}  // namespace

ScreenPointer player_screen(Host& host, std::string_view name) {
  const auto nickname = parse_nickname(name);
  if (!host.succeeded(nickname)) return lobby_screen(host, "");
  return std::make_unique<PlayerScreen>(host, *nickname);
}

}  // namespace noughts::app
