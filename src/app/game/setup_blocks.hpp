#pragma once

#include "app/blocks.hpp"

namespace noughts::app {

/// The parts of a form that a game here and a game online have in common.
class SetupBlocks {
 public:
  SetupBlocks() { show_board(); }

  GameForm& form() { return form_; }
  const GameForm& form() const { return form_; }
  void set_rules(const Ruleset& rules);

  /// The game, its variant or its size, and its rules in words.
  Node game_card();
  /// The series, the marks and who begins.
  List sides();
  /// None if a field is wrong, which then says why.
  std::optional<Plan> plan_for(const std::string& name);

 private:
  void show_board();
  bool read_board();

  GameForm form_;
  Field width_;
  Field height_;
  Field length_;
};

/// A field in which a number is typed.
Node number_field(const std::string& key, const Message& label, Field& state);

}  // namespace noughts::app
