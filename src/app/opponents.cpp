#include "app/opponents.hpp"

#include "app/blocks.hpp"
#include "app/faces.hpp"
#include "session/plan.hpp"
#include "text/personas.hpp"

namespace noughts::app {
namespace {

std::string key_of(Bot bot) { return "bot:" + std::string(bot_name(bot)); }

Node ladder_dialog(Host& host, const Plan& plan, const std::function<void(const Plan&)>& start,
                   std::optional<Bot> current) {
  const Plan suited = matched(host.library(), against(plan, {ladder.front()}));
  const Option match = match_me_option(suited.opponent.computer.value_or(ladder.front()));
  const Message span = message("Level 1 plays like {0}, and level {1} like {2}.",
                               persona_of(Bot::easy).name, top_level, persona_of(Bot::master).name);
  const auto choose = [plan, start](Bot bot) { start(against(plan, {bot})); };
  return dialog(host, message("Ladder"),
                {button(
                     "match", match.label, [start, suited] { start(suited); }, "plate")
                     .with("detail", match.detail)
                     .with("face", face_of(host, suited.opponent)),
                 text(span, "soft"), level_buttons(host, plan.player.name, choose, current)},
                {}, message("Cancel"));
}

}  // namespace

Node level_buttons(const Host& host, const std::string& name,
                   const std::function<void(Bot)>& choose, std::optional<Bot> current) {
  const Stars stars(host.library(), name);
  List buttons;
  for (const Bot bot : ladder) {
    const int level = level_of(bot);
    const bool is_beaten = stars.unaided_wins(bot) > 0;
    buttons.push_back(
        button(
            key_of(bot), verbatim(std::to_string(level)), [choose, bot] { choose(bot); }, "number")
            .with("spoken", is_beaten ? message("Level {0}, beaten", level) : persona_of(bot).name)
            .with("isDone", is_beaten)
            .with("isCurrent", bot == current));
  }
  return group("numbers", buttons);
}

Node opponent_buttons(Host& host, const Plan& plan, const std::function<void(const Plan&)>& start,
                      std::optional<Bot> current) {
  const auto choose = [plan, start](Bot bot) { start(against(plan, {bot})); };
  const Stars stars(host.library(), plan.player.name);
  List faces;
  for (const Bot bot : characters) {
    faces.push_back(button(
                        key_of(bot), persona_of(bot).name, [choose, bot] { choose(bot); }, "face")
                        .with("face", face_of(host, {bot}))
                        .with("stars", stars_node(stars.unaided_wins(bot)))
                        .with("isCurrent", bot == current));
  }
  const Act show_ladder = [&host, plan, start, current] {
    host.open_dialog(
        [&host, plan, start, current] { return ladder_dialog(host, plan, start, current); });
  };
  faces.push_back(button("ladder", message("Ladder"), show_ladder, "face")
                      .with("face", face_of(host, {ladder.front()}))
                      .with("isCurrent", current && is_on_the_ladder(*current)));
  return group("faces", faces);
}

}  // namespace noughts::app
