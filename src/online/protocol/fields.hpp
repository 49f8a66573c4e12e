#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/result.hpp"
#include "online/protocol/vocabulary.hpp"
#include "play/clocks.hpp"
#include "play/series.hpp"

/// Reading and writing JSON objects, for the wire and for the server's journal.
namespace noughts::online {

using Json = nlohmann::ordered_json;

/// Thrown inside `read_object`, which turns it into a failure.
struct Malformed : std::exception {
  explicit Malformed(Message why) : cause(std::move(why)) {}
  Message cause;
};

/// The members of an object, by their types. A null counts as a missing member.
class Fields {
 public:
  explicit Fields(const Json& object) : object_(&object) {}

  bool has(std::string_view key) const { return find(key) != nullptr; }

  /// These throw `Malformed` if the member is missing or of another kind.
  const std::string& text(std::string_view key) const;
  std::int64_t number(std::string_view key, std::int64_t least = 0,
                      std::int64_t most = largest_number) const;
  int count(std::string_view key, int least, int most) const;
  Fields object(std::string_view key) const;
  const Json& list(std::string_view key) const;
  Mark mark(std::string_view key) const;
  TimeControl time_control(std::string_view key) const;
  Series series(std::string_view key) const;

  /// `parse` turns the text into a `Result`, whose failure is fit for a player as it stands.
  auto parsed(std::string_view key, auto parse) const {
    auto value = parse(text(key));
    if (!value) throw Malformed(value.error());
    return std::move(*value);
  }
  /// `look_up` turns the text into an optional.
  auto found(std::string_view key, auto look_up) const {
    auto value = look_up(text(key));
    if (!value) throw unknown_value(key);
    return std::move(*value);
  }

  std::string text_or_empty(std::string_view key) const { return has(key) ? text(key) : ""; }
  std::optional<Mark> optional_mark(std::string_view key) const;
  bool flag(std::string_view key) const;

  Malformed unknown_value(std::string_view key) const;

 private:
  /// The largest that JavaScript counts exactly.
  static constexpr std::int64_t largest_number = (std::int64_t{1} << 53) - 1;

  const Json* find(std::string_view key) const;
  const Json& require(std::string_view key) const;

  const Json* object_;
};

/// No text at all reads as an empty object.
Result<Json> parse_object(std::string_view text);

/// What `read` makes of the fields of the object in `text`.
template <class Read>
auto read_object(std::string_view text, Read read) -> Result<std::invoke_result_t<Read, Fields>> {
  const Result<Json> object = parse_object(text);
  if (!object) return failure(object.error());
  try {
    return read(Fields(*object));
  } catch (const Malformed& malformed) {
    return failure(malformed.cause);
  }
}

/// With its first member, and room for `members` in all: an object that grows copies all it holds.
Json start_object(std::string_view key, std::string_view text, std::size_t members);

/// With any stray byte replaced, so that it cannot fail.
std::string dump(const Json& value);

Json json_of(std::optional<Mark> mark);
Json json_of(const std::optional<TimeControl>& control);
/// X holds its seat one.
Json json_of(const Series& series);

}  // namespace noughts::online
