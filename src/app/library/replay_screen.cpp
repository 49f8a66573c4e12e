#include "app/faces.hpp"
#include "app/game/review_panel.hpp"
#include "app/routes.hpp"
#include "app/sharing.hpp"
#include "base/scan.hpp"
#include "screens/narration.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {
namespace {

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(Host& host, SavedGame saved)
      : Screen(host),
        saved_(std::move(saved)),
        line_(saved_.record()),
        likenesses_(host, line_.record().players, line_.record().black()) {}

  std::string route() const override { return "#games/" + id(); }
  bool is_covered() const override { return review_.has_value(); }
  void uncover() override { review_.reset(); }

  std::optional<BoardScene> scene() const override {
    if (review_) return review_->scene();
    BoardScene scene = scene_of(line_);
    scene.lead = lead();
    return scene;
  }

  Cast cast() const override {
    return review_ ? likenesses_.review_cast(host(), line_.rules(), lead())
                   : likenesses_.cast(host(), line_.rules(), lead());
  }

  Node view() override {
    const Record& record = line_.record();
    BoardLayout layout{.back = back_link(host(), "#games"),
                       .rules = record.rules,
                       .title = record_title(record),
                       .subtitle = verdict_label(record.verdict),
                       .status = replay_line(saved_, line_.shown()),
                       .board = board_of(host(), scene().value_or(BoardScene{}), shown_moves(line_),
                                         0, nullptr, false)
                                    .with("isLettered", true),
                       .side = move_list(record, line_.shown(), [this](std::size_t count) {
                         line_.show(count);
                         host().announce({replay_line(saved_, line_.shown())});
                       })};
    add_commands(layout);
    if (review_) review_->fill(layout, 0);
    return layout.finish(host());
  }

 private:
  std::string id() const { return std::to_string(saved_.slot.id); }
  Mark lead() const { return own().value_or(Mark::x); }

  /// The side of whoever is looking.
  std::optional<Mark> own() const {
    const Record& record = line_.record();
    for (const Mark mark : both_marks) {
      const bool is_own = !host().player().empty() && record.players[mark].name == host().player();
      if (is_own && SavedGame::has_strangers(saved_.origin)) return mark;
    }
    return coach::only_person(record);
  }

  void add_commands(BoardLayout& layout) {
    const Act review = [this] {
      const std::size_t given = host().library().given_moves(saved_.slot.id);
      review_.emplace(host(), ReviewSession(line_.record(), own(), given), route(),
                      [this] { uncover(); });
    };
    const Act resume = [this] { host().go("#play/" + id()); };
    const Act analyse = [this] {
      host().go("#study/" + id() + "/move/" + std::to_string(line_.shown()));
    };
    const Act pass_on = [this] {
      const auto shareable = [this](RecordedGame game) {
        return Shareable{std::move(game), line_.record(), line_.shown()};
      };
      share(host(), host().library().load_recorded(saved_.slot.id).map(shareable), "game-" + id());
    };
    const Act remove = [this] {
      if (host().succeeded(host().library().delete_game(saved_.slot.id))) host().replace("#games");
    };
    // Otherwise it would be a hint that costs no points.
    const bool may_analyse = saved_.game.is_over() || saved_.unrated();
    layout.commands = {saved_.game.is_over()
                           ? Command{"review", message("Review"), review, "primary"}
                           : Command{"continue", message("Continue"), resume, "primary"},
                       {"analyse", message("Analyse"), only_if(may_analyse, analyse)},
                       {"share", message("Share"), pass_on}};
    layout.more = {
        {"delete", message("Delete"),
         confirmed(host(), {deletion_question(saved_.is_at_stake()), message("Delete")}, remove)}};
  }

  SavedGame saved_;
  coach::Walkthrough line_;
  Likenesses likenesses_;
  std::optional<ReviewPanel> review_;
};

}  // namespace

ScreenPointer saved_games_screen(Host& host, std::string_view id) {
  if (!id.empty()) {
    auto saved = host.library().load_game(parse_number<GameId>(id).value_or(0));
    if (host.succeeded(saved)) return std::make_unique<ReplayScreen>(host, std::move(*saved));
  }
  return game_list_screen(host);
}

}  // namespace noughts::app
