#include "library/rows/row_library.hpp"

#include "library/rows/row_keys.hpp"
#include "library/rows/row_tables.hpp"

namespace noughts {
namespace {

auto rows_too_new() {
  return failure(
      "The saved data is from a newer release of Noughts. It was left as it is: reload the page to "
      "use it.");
}

}  // namespace

Result<> RowLibrary::load(const Rows& rows) {
  if (RowTables::are_too_new(rows)) {
    is_too_new_ = true;
    unsaved_.clear();
  }
  if (is_too_new_) return rows_too_new();
  bool is_anything_lost = false;
  for (const auto& [key, text] : rows) {
    assign_row(rows_, key, text);
    is_anything_lost |= unsaved_.erase(key) > 0 && key != row_key::meta;
  }
  if (is_anything_lost)
    notices_.push_back(message("Another tab has replaced some of what this one could not save."));
  return {};
}

Rows RowLibrary::unsaved_rows() const {
  Rows changed;
  for (const std::string& key : unsaved_) {
    const auto row = rows_.find(key);
    changed[key] = row != rows_.end() ? row->second : std::nullopt;
  }
  return changed;
}

Result<> RowLibrary::with_tables(Access /*access*/, TableWork work) {
  if (is_too_new_) return rows_too_new();
  RowTables tables(rows_);
  Result<> done = work(tables);
  if (const auto& key = tables.blocking_row(); done && key) {
    done = failure("The saved entry '{0}' is damaged, and cannot be changed.", *key);
  }
  for (const auto& [key, before] : tables.replaced_rows()) {
    if (done) {
      unsaved_.insert(key);
    } else {
      assign_row(rows_, key, before);
    }
  }
  for (const std::string& key : tables.damaged_rows()) {
    if (!told_damaged_.insert(key).second) continue;
    notices_.push_back(
        message("The saved entry '{0}' is damaged. It was left as it is, and is not used.", key));
  }
  return done;
}

}  // namespace noughts
