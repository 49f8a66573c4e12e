#include "library/rows/row_tables.hpp"

#include "library/data_json.hpp"
#include "library/rows/row_keys.hpp"

namespace noughts {
namespace {

constexpr int row_format = 1;

}  // namespace

void assign_row(Rows& rows, const std::string& key, const std::optional<std::string>& text) {
  if (text) {
    rows[key] = text;
  } else {
    rows.erase(key);
  }
}

bool RowTables::are_too_new(const Rows& rows) {
  const auto meta = rows.find(row_key::meta);
  if (meta == rows.end()) return false;
  const auto version = read_object(meta->second.value_or(""),
                                   [](const Fields& fields) { return fields.number("version"); });
  return version && *version > row_format;
}

const std::string* RowTables::find_row(const std::string& key) const {
  const auto row = rows_->find(key);
  if (row == rows_->end()) return nullptr;
  const std::optional<std::string>& text = row->second;
  return text ? &*text : nullptr;
}

std::optional<std::string> RowTables::text_in_row(const std::string& key, const char* member) {
  const std::string* row = find_row(key);
  if (row == nullptr) return std::nullopt;
  auto text = read_object(*row, [&](const Fields& fields) { return fields.text(member); });
  if (text) return std::move(*text);
  damaged_.insert(key);
  return std::nullopt;
}

std::set<std::string> RowTables::keys_after(std::string_view prefix) const {
  std::set<std::string> rests;
  for (auto row = rows_->lower_bound(std::string(prefix));
       row != rows_->end() && row->first.starts_with(prefix); ++row) {
    rests.insert(row->first.substr(prefix.size()));
  }
  return rests;
}

void RowTables::put_row(const std::string& key, const std::optional<std::string>& text) {
  const std::string* before = find_row(key);
  if (before != nullptr ? text == *before : !text) return;
  if (!replaced_.contains(key)) {
    replaced_[key] = before != nullptr ? std::optional(*before) : std::nullopt;
  }
  assign_row(*rows_, key, text);
  // No row is ever stored without the version of its format.
  if (find_row(row_key::meta) == nullptr) put_counters(counters());
}

RowTables::Counters RowTables::counters() {
  if (const std::string* text = find_row(row_key::meta)) {
    const auto stored = read_object(*text, [](const Fields& fields) {
      fields.number("version", row_format, row_format);
      return Counters{fields.number("last_game", 0, highest_game_id - 1),
                      fields.number("last_recency")};
    });
    if (stored) return *stored;
    damaged_.insert(row_key::meta);
  }
  const auto latest = unfinished(std::nullopt, 1);
  return {.last_recency = latest.empty() ? 0 : latest.front().facts.recency};
}

void RowTables::put_counters(Counters counters) {
  if (damaged_.contains(row_key::meta)) return;
  Json meta;
  meta["version"] = row_format;
  meta["last_game"] = counters.last_game;
  meta["last_recency"] = counters.last_recency;
  put_row(row_key::meta, dump(meta));
}

std::int64_t RowTables::reserve_recencies(std::int64_t count) {
  Counters next = counters();
  next.last_recency += count;
  put_counters(next);
  return next.last_recency - count + 1;
}

std::set<std::string> RowTables::online_ids() { return keys_after(row_key::online); }

bool RowTables::add_online_id(const std::string& id) {
  if (find_row(row_key::online + id) != nullptr) return false;
  put_row(row_key::online + id, "{}");
  return true;
}

}  // namespace noughts
