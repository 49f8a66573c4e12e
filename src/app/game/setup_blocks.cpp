#include "app/game/setup_blocks.hpp"

#include "app/diagrams.hpp"
#include "app/faces.hpp"
#include "app/opponents.hpp"
#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "screens/opening_words.hpp"
#include "session/plan.hpp"
#include "text/descriptions.hpp"
#include "text/personas.hpp"

namespace noughts::app {

Node number_field(const std::string& key, const Message& label, Field& state) {
  return field(key, label, state, "start").with("mode", "decimal");
}

void SetupBlocks::set_rules(const Ruleset& rules) {
  form_.set_rules(rules);
  show_board();
}

void SetupBlocks::show_board() {
  width_ = {std::to_string(form_.size.width)};
  height_ = {std::to_string(form_.size.height)};
  length_ = {std::to_string(form_.length)};
}

bool SetupBlocks::read_board() {
  const auto number = [](const Field& typed) {
    return parse_number<int>(trim(typed.text)).value_or(0);
  };
  form_.size = {number(width_), number(height_)};
  form_.length = number(length_);
  width_.problem = height_.problem = length_.problem = {};
  Field* wrong = &length_;
  if (!LineRules::allows_side(form_.size.height)) wrong = &height_;
  if (!LineRules::allows_side(form_.size.width)) wrong = &width_;
  return wrong->accepts(form_.chosen_rules());
}

Node SetupBlocks::game_card(const Host& host, bool offers_games) {
  read_board();
  List blocks;
  if (offers_games) {
    List pictures;
    for (const CatalogueEntry* game : game_choice(false).values)
      pictures.push_back(Node::object({{"picture", picture_of(host, game->rules)}}));
    blocks.push_back(choice("game", form_.games(), pictures));
  }
  if (form_.game().is_custom) {
    blocks.push_back(
        group("fields", {number_field("width", message("Width"), width_),
                         number_field("height", message("Height"), height_),
                         number_field("length", message("How many in a row"), length_)}));
  }
  blocks.push_back(choice("variant", form_.variants()));
  const List rules = illustrated_rules(host, form_.shown_rules());
  blocks.insert(blocks.end(), rules.begin() + (offers_games ? 1 : 0), rules.end());
  return card(offers_games ? Message() : message("How to play"), blocks);
}

Message SetupBlocks::manner_of(Bot bot, bool is_rated) const {
  Message manner =
      is_on_the_ladder(bot) ? bot_summary(bot, form_.shown_rules()) : persona_of(bot).manner;
  if (!is_rated || is_for_beginners(bot) || form_.game().is_custom) return manner;
  return message("{0} ({1})", manner, bot_reward(bot, form_.shown_rules()));
}

Node SetupBlocks::opponents(const Host& host, bool is_rated) {
  const Stars stars(host.library(), host.player());
  const auto choose = [this](Bot bot) { set_opponent(bot, false); };
  Choice<Bot> named{message("Which opponent?")};
  List looks;
  for (const Bot bot : characters) {
    named.add(bot, {persona_of(bot).name, manner_of(bot, is_rated)});
    looks.push_back(Node::object(
        {{"face", face_of(host, {bot})}, {"stars", stars_node(stars.unaided_wins(bot))}}));
  }

  const Bot suited = matching_level(host.library(), host.player(), form_.shown_rules());
  // The game may have been changed since it was picked.
  if (is_matched_ && form_.computer() != suited) form_.set_computer(suited);
  const Bot current = form_.computer();
  Choice<std::optional<bool>> ways{message("Or the ladder")};
  ways.add(true, match_me_option(suited));
  ways.add(false, {levels_option().label, manner_of(current, is_rated)});
  const auto way = is_on_the_ladder(current) ? std::optional(is_matched_) : std::nullopt;
  const auto take_way = [this, suited](std::optional<bool> matches) {
    set_opponent(suited, matches == true);
  };
  return group("words",
               {choice("opponent", offer(std::move(named), current, choose), looks),
                choice("ladder", offer(std::move(ways), way, take_way)),
                way == false ? level_buttons(host, host.player(), choose, current) : Node()});
}

void SetupBlocks::set_opponent(Bot computer, bool is_matched) {
  form_.set_computer(computer);
  is_matched_ = is_matched;
}

Cast SetupBlocks::cast(const Host& host) const {
  const bool leads = form_.is_against_computer();
  return usual_cast(host, form_.shown_rules(),
                    leads ? form_.players_mark().value_or(Mark::x) : Mark::x);
}

Node SetupBlocks::openings() { return choice("opening", form_.openings()); }

List SetupBlocks::sides(const Host& host) {
  const auto fixed = fixed_beginner(form_.shown_rules(), form_.opening());
  if (cast(host).has_stones || fixed) {
    form_.beginners().pick(0);
    FormChoice marks = form_.marks();
    if (form_.opening() != OpeningRule::swap2) {
      const Message rule = message("{0} always begins.", piece_label(fixed.value_or(Mark::x)));
      return {choice("mark", marks), text(rule, "soft")};
    }
    return {choice("mark", opener_choice(std::move(marks)))};
  }
  // Against a computer, the person is the flower whichever mark they hold.
  const bool is_flower = theme_of(host).has_flowers && form_.is_against_computer();
  if (is_flower && !form_.players_mark()) form_.marks().pick(0);
  return {is_flower ? Node() : choice("mark", form_.marks()), choice("first", form_.beginners())};
}

std::optional<Plan> SetupBlocks::plan_for(const std::string& name) {
  if (!read_board()) return std::nullopt;
  Plan plan = form_.plan_for(name).value_or(Plan{});
  plan.is_matched = is_matched_ && form_.is_against_computer();
  return plan;
}

}  // namespace noughts::app
