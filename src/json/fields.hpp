#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/result.hpp"
#include "games/prelude.hpp"
#include "play/clocks.hpp"
#include "play/series.hpp"

/// Reading and writing JSON objects, for the wire, the server's journal and a player's data.
namespace noughts {

using Json = nlohmann::ordered_json;

/// The members of an object, by their types. A null counts as a missing member.
///
/// A member that is missing or of another kind reads as a harmless value, and `read_object` then
/// fails with the first such complaint. Nothing is thrown, since a browser's build cannot catch.
class Fields {
 public:
  Fields(const Json& object, std::optional<Message>& complaint)
      : object_(&object), complaint_(&complaint) {}

  bool has(std::string_view key) const { return find(key) != nullptr; }
  std::vector<std::string_view> keys() const;

  const std::string& text(std::string_view key) const;
  std::int64_t number(std::string_view key, std::int64_t least = 0,
                      std::int64_t most = largest_number) const;
  int count(std::string_view key, int least, int most) const;
  /// Any number of a modest size, to the nearest whole one.
  int rounded(std::string_view key) const;
  Fields object(std::string_view key) const;
  /// A missing list is an empty one.
  std::vector<std::string_view> texts(std::string_view key) const;
  std::vector<Fields> objects(std::string_view key) const;
  Mark mark(std::string_view key) const;
  TimeControl time_control(std::string_view key) const;
  Series series(std::string_view key) const;
  /// From the members "opening" and "setup", which are both optional.
  Prelude prelude() const;

  /// `parse` turns the text into a `Result`, whose failure is fit for a player as it stands.
  auto parsed(std::string_view key, auto parse) const {
    auto value = parse(text(key));
    if (!value) complain(value.error());
    return std::move(value).value_or(typename decltype(value)::value_type{});
  }
  /// `look_up` turns the text into an optional.
  auto found(std::string_view key, auto look_up) const {
    auto value = look_up(text(key));
    if (!value) refuse_value(key);
    return std::move(value).value_or(typename decltype(value)::value_type{});
  }

  std::string text_or_empty(std::string_view key) const { return has(key) ? text(key) : ""; }
  std::optional<Mark> optional_mark(std::string_view key) const;
  bool flag(std::string_view key) const;

  /// Whether nothing has been complained of yet.
  bool is_sound() const { return !*complaint_; }
  void complain(Message why) const;
  void refuse_value(std::string_view key) const;

 private:
  /// The largest that JavaScript counts exactly.
  static constexpr std::int64_t largest_number = (std::int64_t{1} << 53) - 1;

  const Json* find(std::string_view key) const;
  const Json& require(std::string_view key) const;
  const Json& list(std::string_view key) const;

  const Json* object_;
  std::optional<Message>* complaint_;
};

enum class Comments : std::uint8_t { refused, ignored };

/// No text at all reads as an empty object.
Result<Json> parse_object(std::string_view text, Comments comments = Comments::refused);

/// What `read` makes of the fields of the object in `text`.
template <class Read>
auto read_object(std::string_view text, Read read) -> Result<std::invoke_result_t<Read, Fields>> {
  const Result<Json> object = parse_object(text);
  if (!object) return failure(object.error());
  std::optional<Message> complaint;
  auto value = read(Fields(*object, complaint));
  if (complaint) return failure(std::move(*complaint));
  return value;
}

/// With its first member, and room for `members` in all: an object that grows copies all it holds.
Json start_object(std::string_view key, std::string_view text, std::size_t members);

/// With any stray byte replaced, so that it cannot fail. Without an `indent` it is one line.
std::string dump(const Json& value, int indent = -1);

Json json_of(std::optional<Mark> mark);
Json json_of(const std::optional<TimeControl>& control);
/// The inverse of `Fields::prelude`.
void add_prelude(Json& object, const Prelude& prelude);
/// X holds its seat one.
Json json_of(const Series& series);

}  // namespace noughts
