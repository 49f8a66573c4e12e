#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

/// Conveniences over SQLiteCpp, for the store and the server's database.
namespace noughts::sql {

using SQLite::Database;

/// Thrown on data that SQLite accepts but that no release of Noughts can have written.
class Damaged : public std::runtime_error {
  using runtime_error::runtime_error;
};

/// Thrown on a schema that a later release wrote.
struct TooNew : std::exception {};

/// A statement that can be run many times, with its parameters given in order.
class Query {
 public:
  Query(const Database& database, const std::string& text) : statement_(database, text) {}

  template <class... Values>
  Query& with(const Values&... values) {
    statement_.reset();
    if constexpr (sizeof...(values) > 0) {
      int index = 0;
      (bind(++index, values), ...);
    }
    return *this;
  }

  /// Returns how many rows changed.
  int run() { return statement_.exec(); }
  bool next_row() { return statement_.executeStep(); }
  SQLite::Column operator[](int index) const { return statement_.getColumn(index); }
  SQLite::Column operator[](const char* name) const { return statement_.getColumn(name); }

 private:
  void bind(int index, std::string_view text) { statement_.bind(index, std::string(text)); }
  void bind(int index, std::integral auto number) {
    statement_.bind(index, static_cast<std::int64_t>(number));
  }
  template <class T>
  void bind(int index, const std::optional<T>& value) {
    value ? bind(index, *value) : statement_.bind(index);
  }

  SQLite::Statement statement_;
};

template <class... Values>
int run(Database& database, const std::string& text, const Values&... values) {
  return Query(database, text).with(values...).run();
}

/// The first column of the first row; none for no row or NULL.
template <class... Values>
std::optional<std::int64_t> number(const Database& database, const std::string& text,
                                   const Values&... values) {
  Query query(database, text);
  if (!query.with(values...).next_row() || query[0].isNull()) return std::nullopt;
  return query[0].getInt64();
}

/// The value that a stored name stands for.
auto known(const auto& parsed, const char* what) {
  if (!parsed) throw Damaged(std::string("unknown ") + what);
  return *parsed;
}

}  // namespace noughts::sql
