#include "app/game/setup_blocks.hpp"

#include "base/scan.hpp"
#include "base/unicode.hpp"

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

Node SetupBlocks::game_card() {
  read_board();
  List pictures;
  for (const CatalogueEntry* game : game_choice(false).values)
    pictures.emplace_back(describe(game->rules).picture);
  const Node board =
      group("fields", {number_field("width", message("Width"), width_),
                       number_field("height", message("Height"), height_),
                       number_field("length", message("How many in a row"), length_)});
  return card({}, {choice("game", form_.games(), pictures), form_.game().is_custom ? board : Node(),
                   choice("variant", form_.variants()),
                   paragraph(describe(form_.shown_rules()).guide, "soft")});
}

List SetupBlocks::sides() {
  return {choice("series", form_.series()), choice("mark", form_.marks()),
          choice("first", form_.beginners())};
}

std::optional<Plan> SetupBlocks::plan_for(const std::string& name) {
  if (!read_board()) return std::nullopt;
  return form_.plan_for(name).value_or(Plan{});
}

}  // namespace noughts::app
