#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "json/fields.hpp"

namespace noughts::app {

/// What a control does with the value that the player gave it.
using Handler = std::function<void(const std::string& value)>;
using Handlers = std::map<std::string, Handler>;

/// Puts a message as a screen does: briefly, and calling the pieces what they look like.
struct Voice {
  const Translations* translations;
  PerMark<Message> pieces;

  std::string operator()(const Message& text) const;
};

/// A part of what the page is told: JSON, but with its messages not yet translated and its controls
/// still holding what they do. Nothing, false and an empty message are left out.
class Node {
 public:
  using List = std::vector<Node>;
  using Member = std::pair<const char*, Node>;

  Node() = default;
  Node(std::same_as<bool> auto flag) : Node(flag ? of(Json(true)) : Node()) {}
  template <std::integral Number>
    requires(!std::same_as<Number, bool>)
  Node(Number number) : Node(of(Json(static_cast<std::int64_t>(number)))) {}
  Node(const char* text);
  Node(std::string_view text);
  Node(const std::string& text);
  Node(const Message& text);
  Node(List items);

  static Node of(Json value);
  static Node object(std::initializer_list<Member> members);
  /// These two are for an object.
  Node with(const char* name, Node value) const;
  /// Makes it a control. The `key` stays the same for as long as the control means the same.
  Node doing(const std::string& key, Handler handler) const;

  explicit operator bool() const { return content_ != nullptr; }
  /// Adds its controls to `handlers`.
  Json finish(const Voice& voice, Handlers& handlers) const;

 private:
  struct Content;
  std::shared_ptr<const Content> content_;
};

using List = Node::List;

}  // namespace noughts::app
