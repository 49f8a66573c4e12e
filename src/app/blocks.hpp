#pragma once

#include <string>
#include <vector>

#include "app/host.hpp"
#include "screens/game_form.hpp"

/// The parts that screens are made of. apps/web/bridge/protocol.js lists their fields.
namespace noughts::app {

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
/// Its style says how a front end lays the items out.
///
/// | Style | Layout |
/// | --- | --- |
/// | card, words, list, menu | A column: on a card under a title; close; of entries; of buttons |
/// | form | A column of fields that are sent together |
/// | stack | A column of cards |
/// | banner | A card with a picture or a face, words, and perhaps a button, in a row |
/// | columns | Equal columns, or one where the screen is narrow |
/// | split | The same, but the first of two is three times as wide |
/// | tiles, faces, numbers | A grid of buttons in the style tile, face or number |
/// | buttons, terms | A row that wraps: of buttons; of texts, each on a pill |
/// | inline, fields | A field and its buttons; fields side by side |
/// | invitation | A code beside its QR code |
/// | footer | It stays at the bottom of a sheet |
/// | steps | Equal buttons in one row, under the moves |
/// | best | Buttons in the style line, under a title and a detail. Where room is short, in one row
/// | | plain, advice, attention, alarm | A note by the board with its answers, in that tone |
Node group(const char* style, List items);
Node card(const Message& title, List items);
/// Without an `act`, it is disabled. Its style says how it looks.
///
/// | Style | Look |
/// | --- | --- |
/// | primary | In the main colour. A screen has at most one |
/// | back | The way back, which Esc presses too |
/// | tile | A card with a large picture above its label and detail |
/// | plate | A card with a picture or a face beside its label and detail |
/// | entry | A row of a list: number, picture or face, label and detail, value |
/// | face | A face above its label and stars |
/// | avatar | The player's face, with the label beside it where there is room |
/// | number | A small square |
/// | line | A move, its value, and in its detail the moves that follow |
Node button(const std::string& key, const Message& label, Act act, const char* style = nullptr);
/// `act`, or else nothing, which disables its button.
Act only_if(bool is_enabled, Act act);
Node link(Host& host, const std::string& route, const Message& label, const char* style = nullptr);
/// Enter in it presses the button called `submit`.
Node field(const std::string& key, const Message& label, Field& state, const char* submit);
/// Nothing if there is only one option. Each of the `looks` is an option's other fields.
Node choice(const std::string& key, FormChoice offered, const List& looks = {});
Node toggle(const std::string& key, const Message& label, bool is_on, Act flip);
/// A link to pass on.
Node link_block(const Message& label, const std::string& url);
Node progress(const Message& label, double share);
/// Nothing if there is only one page.
Node pager(Act back, Act on);

/// A screen that scrolls, under a way back.
Node sheet(Host& host, const Message& title, List blocks, const std::string& back = "");
Node back_link(Host& host, const std::string& route);

/// With a last button that only closes it.
Node dialog(Host& host, const Message& title, List blocks, List buttons, const Message& close,
            const char* close_style = nullptr);
/// Closes the dialog first. Nothing stays nothing.
Act closing(Host& host, Act act);
/// Asks first.
Act confirmed(Host& host, Confirmation confirmation, Act act);

}  // namespace noughts::app
