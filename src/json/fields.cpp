#include "json/fields.hpp"

#include <algorithm>
#include <cmath>

#include "base/unicode.hpp"
#include "records/names.hpp"
#include "records/notation.hpp"

namespace noughts {
namespace {

/// The index of its last character, as the parser sees it.
std::size_t end_of_comment(std::string_view json, std::size_t start) {
  if (json.substr(start).starts_with("/*"))
    return std::min(json.find("*/", start + 2), json.size()) + 1;
  constexpr std::string_view line_ends("\n\r\0", 3);
  return std::min(json.find_first_of(line_ends, start), json.size());
}

/// The parser's own callback could tell this, but takes quadratic time over a list of objects.
int nesting_of(std::string_view json) {
  int depth = 0;
  int deepest = 0;
  bool is_quoted = false;
  for (std::size_t index = 0; index < json.size(); ++index) {
    const char letter = json[index];
    if (letter == '"') is_quoted = !is_quoted;
    if (letter == '\\') ++index;
    if (is_quoted) continue;
    if (letter == '/') index = end_of_comment(json, index);
    if (letter == '[' || letter == '{') deepest = std::max(deepest, ++depth);
    if (letter == ']' || letter == '}') --depth;
  }
  return deepest;
}

}  // namespace

const std::string& Fields::text(std::string_view key) const {
  const Json& value = require(key);
  if (value.is_string()) return value.get_ref<const std::string&>();
  complain(message("'{0}' must be a string.", key));
  static const std::string nothing;
  return nothing;
}

std::int64_t Fields::number(std::string_view key, std::int64_t least, std::int64_t most) const {
  const Json& value = require(key);
  if (!value.is_number_integer() || value.get<double>() < static_cast<double>(least) ||
      value.get<double>() > static_cast<double>(most)) {
    complain(message("'{0}' must be a whole number from {1} to {2}.", key, least, most));
    return least;
  }
  return value.get<std::int64_t>();
}

int Fields::count(std::string_view key, int least, int most) const {
  return static_cast<int>(number(key, least, most));
}

int Fields::rounded(std::string_view key) const {
  constexpr double largest = 1e9;
  const Json& value = require(key);
  if (value.is_number() && std::abs(value.get<double>()) <= largest)
    return static_cast<int>(std::lround(value.get<double>()));
  complain(message("'{0}' must be a number.", key));
  return 0;
}

std::vector<std::string_view> Fields::keys() const {
  std::vector<std::string_view> names;
  if (!object_->is_object()) return names;
  for (const auto& [name, value] : object_->get_ref<const Json::object_t&>())
    names.emplace_back(name);
  return names;
}

Fields Fields::object(std::string_view key) const {
  const Json& value = require(key);
  if (!value.is_object()) complain(message("'{0}' must be an object.", key));
  return {value, *complaint_};
}

const Json& Fields::list(std::string_view key) const {
  static const Json none = Json::array();
  const Json* value = find(key);
  if (value == nullptr) return none;
  if (value->is_array()) return *value;
  complain(message("'{0}' must be a list.", key));
  return none;
}

std::vector<std::string_view> Fields::texts(std::string_view key) const {
  std::vector<std::string_view> items;
  for (const Json& item : list(key)) {
    if (item.is_string()) {
      items.emplace_back(item.get_ref<const std::string&>());
    } else {
      complain(message("'{0}' must be a list of strings.", key));
    }
  }
  return items;
}

std::vector<Fields> Fields::objects(std::string_view key) const {
  std::vector<Fields> items;
  for (const Json& item : list(key)) {
    if (!item.is_object()) complain(message("'{0}' must be a list of objects.", key));
    items.emplace_back(item, *complaint_);
  }
  return items;
}

Mark Fields::mark(std::string_view key) const { return found(key, find_mark); }

TimeControl Fields::time_control(std::string_view key) const {
  using std::chrono::seconds;
  const Fields clock = object(key);
  TimeControl control{seconds(clock.number("initial", 1, TimeControl::longest_initial.count()))};
  if (clock.has("increment")) {
    control.increment =
        seconds(clock.number("increment", 0, TimeControl::longest_increment.count()));
  }
  return control;
}

Prelude Fields::prelude() const {
  Prelude read{has("opening") ? found("opening", find_opening) : OpeningRule::free};
  if (!has("setup")) return read;
  for (const Mark mark : both_marks) {
    for (const std::string_view name : object("setup").texts(mark_name(mark))) {
      const auto cell = parse_any_cell(name);
      if (!cell) complain(cell.error());
      read.stones[mark].push_back(cell.value_or(Cell{}));
    }
  }
  return read;
}

Series Fields::series(std::string_view key) const {
  constexpr int best_score = Series::longest * Series::points_for_a_win;
  const Fields series = object(key);
  const int games = series.count("games", 1, Series::longest);
  return {games,
          series.count("played", 0, games - 1),
          {series.count("x", 0, best_score), series.count("o", 0, best_score)}};
}

std::optional<Mark> Fields::optional_mark(std::string_view key) const {
  return has(key) ? std::optional(mark(key)) : std::nullopt;
}

bool Fields::flag(std::string_view key) const {
  const Json* value = find(key);
  if (value == nullptr) return false;
  if (value->is_boolean()) return value->get<bool>();
  complain(message("'{0}' must be true or false.", key));
  return false;
}

const Json* Fields::find(std::string_view key) const {
  if (!object_->is_object()) return nullptr;
  for (const auto& [name, value] : object_->get_ref<const Json::object_t&>()) {
    if (name == key) return value.is_null() ? nullptr : &value;
  }
  return nullptr;
}

const Json& Fields::require(std::string_view key) const {
  const Json* value = find(key);
  if (value != nullptr) return *value;
  complain(message("'{0}' is missing.", key));
  static const Json null;
  return null;
}

void Fields::complain(Message why) const {
  if (!*complaint_) *complaint_ = std::move(why);
}

void Fields::refuse_value(std::string_view key) const {
  complain(message("'{0}' cannot be '{1}'.", key, excerpt(text(key))));
}

Result<Json> parse_object(std::string_view text, Comments comments) {
  if (trim(text).empty()) return Json::object();
  // Copying a value recurses, so nesting without end would overflow the stack.
  constexpr int deepest = 16;
  if (nesting_of(text) > deepest) return failure("The JSON is nested more than {0} deep.", deepest);
  Json object =
      Json::parse(text, nullptr, /*allow_exceptions=*/false, comments == Comments::ignored);
  if (object.is_discarded()) return failure("That is not valid JSON in UTF-8.");
  if (!object.is_object()) return failure("That is not a JSON object.");
  return object;
}

Json start_object(std::string_view key, std::string_view text, std::size_t members) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(members);
  object[std::string(key)] = text;
  return object;
}

std::string dump(const Json& value, int indent) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json json_of(std::optional<Mark> mark) { return mark ? Json(mark_name(*mark)) : Json(); }

Json json_of(const std::optional<TimeControl>& control) {
  if (!control) return nullptr;
  return {{"initial", control->initial.count()}, {"increment", control->increment.count()}};
}

void add_prelude(Json& object, const Prelude& prelude) {
  if (prelude.opening != OpeningRule::free) object["opening"] = opening_name(prelude.opening);
  if (!prelude.has_stones()) return;
  for (const Mark mark : both_marks) {
    Json& cells = object["setup"][mark_name(mark)] = Json::array();
    for (const Cell cell : prelude.stones[mark]) cells.push_back(cell_name(cell));
  }
}

Json json_of(const Series& series) {
  return {{"games", series.games},
          {"played", series.played},
          {"x", series.points.one},
          {"o", series.points.two}};
}

}  // namespace noughts
