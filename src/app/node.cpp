#include "app/node.hpp"

#include <algorithm>

namespace noughts::app {
namespace {

/// A name in a script that runs from right to left must not reorder the sentence round it.
Message with_names_fenced(Message text) {
  constexpr unsigned char first_byte_of_hebrew = 0xD6;
  constexpr const char* left_to_right = "\u200E";
  for (Message& argument : text.arguments) {
    const bool may_run_backwards = std::ranges::any_of(
        argument.verbatim, [](unsigned char byte) { return byte >= first_byte_of_hebrew; });
    argument = may_run_backwards ? verbatim(left_to_right + argument.verbatim + left_to_right)
                                 : with_names_fenced(std::move(argument));
  }
  return text;
}

Message as_pictured(Message text, const PerMark<Message>& pieces) {
  if (!text.pictured.empty()) return as_pictured(text.pictured.front(), pieces);
  if (text.names_piece) return text.verbatim == "X" ? pieces.x : pieces.o;
  for (Message& argument : text.arguments) argument = as_pictured(std::move(argument), pieces);
  return text;
}

}  // namespace

std::string Voice::operator()(const Message& text) const {
  return render(with_names_fenced(as_pictured(text, pieces)), *translations);
}

struct Node::Content {
  enum class Kind : std::uint8_t { plain, text, list, object };

  Kind kind = Kind::plain;
  Json plain{};  ///< Of a control, its key.
  Message text{};
  std::vector<Member> members{};
  Handler handler{};
};

Node::Node(const char* text) : Node(text != nullptr ? of(Json(text)) : Node()) {}
Node::Node(std::string_view text) : Node(of(Json(text))) {}
Node::Node(const std::string& text) : Node(std::string_view(text)) {}

Node::Node(const Message& text) {
  if (text == Message{}) return;
  content_ = std::make_shared<Content>(Content{.kind = Content::Kind::text, .text = text});
}

Node::Node(List items) {
  Content list{Content::Kind::list};
  for (Node& item : items) list.members.emplace_back(nullptr, std::move(item));
  content_ = std::make_shared<Content>(std::move(list));
}

Node Node::of(Json value) {
  Node node;
  node.content_ = std::make_shared<Content>(Content{.plain = std::move(value)});
  return node;
}

Node Node::object(std::initializer_list<Member> members) {
  Node node;
  node.content_ =
      std::make_shared<Content>(Content{.kind = Content::Kind::object, .members = members});
  return node;
}

Node Node::with(const char* name, Node value) const {
  const auto longer = std::make_shared<Content>(*content_);
  longer->members.emplace_back(name, std::move(value));
  Node node;
  node.content_ = longer;
  return node;
}

Node Node::doing(const std::string& key, Handler handler) const {
  const auto control = std::make_shared<Content>(*content_);
  control->members.emplace_back("key", key);
  control->members.emplace_back("isDisabled", !handler);
  control->plain = key;
  control->handler = std::move(handler);
  Node node;
  node.content_ = control;
  return node;
}

Json Node::finish(const Voice& voice, Handlers& handlers) const {
  using enum Content::Kind;
  if (!content_) return nullptr;
  if (content_->kind == plain) return content_->plain;
  if (content_->kind == text) return voice(content_->text);
  if (content_->handler) handlers[content_->plain.get<std::string>()] = content_->handler;
  Json value = content_->kind == list ? Json::array() : Json::object();
  // An object that grows copies all that it holds.
  if (value.is_object()) value.get_ref<Json::object_t&>().reserve(content_->members.size());
  for (const auto& [name, member] : content_->members) {
    if (!member) continue;
    Json finished = member.finish(voice, handlers);
    (name != nullptr ? value[name] : value.emplace_back()) = std::move(finished);
  }
  return value;
}

}  // namespace noughts::app
