#pragma once

#include <string>
#include <vector>

#include "screens/game_form.hpp"
#include "web/core/host.hpp"

/// The parts that screens are made of. apps/web/view/blocks.js draws each kind.
namespace noughts::page {

/// What has been typed, and what is wrong with it.
struct Field {
  std::string text{};
  Message problem{};

  /// Keeps the failure as the problem.
  bool accepts(const auto& result) {
    problem = result ? Message() : result.error();
    return result.has_value();
  }
};

Node text(const Message& words, const char* style = nullptr);
/// Several sentences as one paragraph.
Node paragraph(const std::vector<Message>& sentences, const char* style = nullptr);
Node group(const char* style, List items);
Node card(const Message& title, List items);
/// Without an `act`, it is disabled.
Node button(const std::string& key, const Message& label, Act act, const char* style = nullptr);
/// The same, if `is_enabled`.
Act only_if(bool is_enabled, Act act);
Node link(Host& host, const std::string& route, const Message& label, const char* style = nullptr);
/// Enter in it presses the button called `submit`.
Node field(const std::string& key, const Message& label, Field& state, const char* submit);
/// Nothing if there is only one option. `pictures` go with the options.
Node choice(const std::string& key, FormChoice offered, const List& pictures = {});
Node progress(const Message& label, double share);
/// Nothing if there is only one page.
Node pager(Act back, Act on);

/// A screen that scrolls, under a way back.
Node sheet(Host& host, const Message& title, List blocks, const std::string& back = "");
Node back_link(Host& host, const std::string& route);

/// With a last button that only closes it.
Node dialog(Host& host, const Message& title, List blocks, List buttons, const Message& close);
/// Closes the dialog first. Nothing stays nothing.
Act closing(Host& host, Act act);
/// Asks first.
Act confirmed(Host& host, Confirmation confirmation, Act act);

}  // namespace noughts::page
