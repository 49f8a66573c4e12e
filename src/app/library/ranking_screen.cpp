#include "app/faces.hpp"
#include "app/files.hpp"
#include "app/game/local_game.hpp"
#include "app/opponents.hpp"
#include "app/routes.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {
namespace {

constexpr std::int64_t names_a_page = 50;

class RankingScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string route() const override { return "#ranking"; }

  Node view() override {
    auto scores = host().library().ranking(names_a_page + 1, skipped_);
    if (!scores) return sheet(host(), message("Ranking"), {text(scores.error(), "trouble")});
    const bool has_more = scores->size() > names_a_page;
    if (has_more) scores->pop_back();
    List rows;
    for (const Score& score : *scores) {
      rows.push_back(link(host(), "#ranking/" + score.name, verbatim(score.name), "entry")
                         .with("number", skipped_ + std::ssize(rows) + 1)
                         .with("face", face_of(host(), {.name = score.name}))
                         .with("value", points_label(score.points)));
    }
    const Act export_all = [this] {
      download(host(), "dat.txt", host().library().ranking(everything, 0).map(write_scores));
    };
    return sheet(
        host(), message("Ranking"),
        {rows.empty() ? text(message("Nobody is in the ranking yet. Give your name on the menu, "
                                     "and beat the computer to earn points."),
                             "empty")
                      : group("list", rows),
         pager(only_if(skipped_ > 0, [this] { skipped_ -= names_a_page; }),
               only_if(has_more, [this] { skipped_ += names_a_page; })),
         card(message("Take the points with you"),
              {text(message("Export puts everyone's points in a file, and Import brings them back. "
                            "Importing never lowers a score."),
                    "soft"),
               group("buttons", {import_button(), button("export", message("Export"),
                                                         only_if(!rows.empty(), export_all))})})});
  }

 private:
  Node import_button() {
    return file_button(
        host(), "import", message("Import"),
        [this](const std::string& name, std::string_view bytes, const auto& encoding) {
          const auto file = read_scores(bytes, encoding).map_error([&](const Message& cause) {
            return message("{0}: {1}", name, cause);
          });
          return tell_of(host(), file.and_then([&](const ScoreFile& scores) {
            return import_score_file(host().library(), scores);
          }));
        });
  }

  std::int64_t skipped_ = 0;
};

class ProfileScreen final : public Screen {
 public:
  ProfileScreen(Host& host, std::string name) : Screen(host), name_(std::move(name)) {}

  std::string route() const override { return "#ranking/" + name_; }

  Node view() override {
    const Profile profile = host().library().find_profile(name_).value_or(Profile{});
    List rows;
    for (const auto& [opponent, wins, draws, losses] : profile.tallies)
      rows.emplace_back(List{player_title(opponent), wins, draws, losses});
    const Node table = Node::object(
        {{"kind", "table"},
         {"head", List{message("Opponent"), message("Wins"), message("Draws"), message("Losses")}},
         {"rows", rows}});
    Plan plan = last_plan(host());
    plan.player.name = name_;
    const auto challenge = [this](const Plan& chosen) {
      host().keep("name", name_);
      host().show(start_game(host(), chosen));
    };
    const Act remove = confirmed(host(), {profile_deletion_question(name_), message("Delete")},
                                 [this] { delete_profile(); });
    return sheet(
        host(), verbatim(name_),
        {profile_banner(host(), name_),
         card(
             message("Stars"),
             {text(message("Each of your first three wins against an opponent earns a star, if you "
                           "use no undo and no hint."),
                   "soft"),
              opponent_buttons(host(), plan, challenge)}),
         card(message("Results"),
              {rows.empty() ? text(message("No finished games yet."), "soft") : table}),
         card({}, avatar_choices(host(), name_)),
         card({}, {group("inline", {field("nickname", message("New nickname"), new_name_, "rename"),
                                    button("rename", message("Rename"), [this] { rename(); })}),
                   group("buttons", {button("delete", message("Delete"), remove)})})},
        "#ranking");
  }

 private:
  void rename() {
    const auto name = parse_nickname(new_name_.text);
    if (!new_name_.accepts(name) ||
        !new_name_.accepts(host().library().rename_profile(name_, *name)))
      return;
    if (host().player() == name_) host().keep("name", *name);
    name_ = *name;
    new_name_ = {};
  }

  void delete_profile() {
    if (!host().succeeded(host().library().delete_profile(name_))) return;
    if (host().player() == name_) host().keep("name", "");
    host().replace("#ranking");
  }

  std::string name_;
  Field new_name_;
};

}  // namespace

ScreenPointer ranking_screen(Host& host, std::string_view name) {
  if (!name.empty() && host.succeeded(host.library().find_profile(std::string(name))))
    return std::make_unique<ProfileScreen>(host, std::string(name));
  return std::make_unique<RankingScreen>(host);
}

}  // namespace noughts::app
