#pragma once

#include "app/blocks.hpp"
#include "app/look.hpp"

namespace noughts::app {

/// The parts of a form that a game here and a game online have in common.
class SetupBlocks {
 public:
  SetupBlocks() { show_board(); }

  GameForm& form() { return form_; }
  const GameForm& form() const { return form_; }
  void set_rules(const Ruleset& rules);
  void set_opponent(Bot computer, bool is_matched);
  bool is_matched() const { return is_matched_; }

  /// Its variant or its size, and its rules; and either the other games or an illustration.
  Node game_card(const Host& host, bool offers_games = true);
  Node opponents(const Host& host, bool is_rated);
  /// What the marks are called.
  Cast cast(const Host& host) const;
  /// Nothing, unless the game has swap2.
  Node openings();
  /// The marks, and who begins.
  List sides(const Host& host);
  /// None if a field is wrong, which then says why.
  std::optional<Plan> plan_for(const std::string& name);

 private:
  void show_board();
  bool read_board();
  Message manner_of(Bot bot, bool is_rated) const;

  GameForm form_;
  bool is_matched_ = false;
  Field width_;
  Field height_;
  Field length_;
};

/// A field in which a number is typed.
Node number_field(const std::string& key, const Message& label, Field& state);

}  // namespace noughts::app
