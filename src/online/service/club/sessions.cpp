#include "online/service/club/sessions.hpp"

#include "base/unicode.hpp"
#include "online/service/club/notices.hpp"

namespace noughts::service::club {
namespace {

/// A write for every request would cost more than the requests.
constexpr std::chrono::hours seen_within{1};
constexpr std::chrono::days unused_life{365};

std::string id_of_session(const std::string& hash) { return hash.substr(0, 12); }

void end_session(Sql& sql, AccountId account, const std::string& hash) {
  sql.run("DELETE FROM sessions WHERE hash = $1", hash);
  give_notice(sql, {account});
}

}  // namespace

Fault signed_out() { return {Status::no_seat, message("You are signed out. Sign in again.")}; }

Visitor visitor_with(Sql& sql, const std::string& hash) {
  const auto row = sql.one(
      "SELECT id, name, seen FROM sessions JOIN accounts ON id = account WHERE hash = $1", hash);
  if (!row) throw Denial(signed_out());
  return {{row->number(0), row->text(1)},
          hash,
          time_now() - row->number(2) > to_milliseconds(seen_within)};
}

online::Account sessions_of(Sql& sql, const Visitor& visitor) {
  online::Account account{visitor.member.name};
  for (const Row& row : sql.all(
           "SELECT hash, label, began, seen FROM sessions WHERE account = $1 ORDER BY seen DESC",
           visitor.member.id)) {
    const bool is_current = row.text(0) == visitor.session_hash;
    account.sessions.push_back({id_of_session(row.text(0)), row.text(1), to_seconds(row.number(2)),
                                to_seconds(is_current ? time_now() : row.number(3)), is_current});
  }
  return account;
}

std::vector<std::string> session_hashes_of(Sql& sql, AccountId account) {
  std::vector<std::string> hashes;
  for (const Row& row :
       sql.all("SELECT hash FROM sessions WHERE account = $1 ORDER BY seen DESC", account)) {
    hashes.push_back(row.text(0));
  }
  return hashes;
}

void begin_session(Sql& sql, AccountId account, const std::string& hash, std::string_view label) {
  const std::vector<std::string> hashes = session_hashes_of(sql, account);
  if (std::ranges::count(hashes, hash) > 0) return;
  if (std::ssize(hashes) >= most_sessions) end_session(sql, account, hashes.back());
  sql.run("INSERT INTO sessions VALUES ($1, $2, $3, $4, $4)", hash, account,
          printable(first_characters(trim(label), online::longest_session_label)), time_now());
}

void note_use(Sql& sql, std::span<const std::string> hashes) {
  for (const std::string& hash : hashes)
    sql.run("UPDATE sessions SET seen = $2 WHERE hash = $1", hash, time_now());
}

void sign_out(Sql& sql, const Visitor& visitor, std::string_view which) {
  const AccountId account = visitor.member.id;
  if (which == "others") return end_sessions(sql, account, visitor.session_hash);
  for (const std::string& hash : session_hashes_of(sql, account)) {
    if (which.empty() ? hash == visitor.session_hash : id_of_session(hash) == which)
      end_session(sql, account, hash);
  }
}

void end_sessions(Sql& sql, AccountId account, const std::string& spared_hash) {
  sql.run("DELETE FROM sessions WHERE account = $1 AND hash <> $2", account, spared_hash);
  give_notice(sql, {account});
}

void end_unused_sessions(Sql& sql) {
  for (const Row& row :
       sql.all("SELECT account, hash FROM sessions WHERE seen < $1 ORDER BY seen LIMIT 100",
               time_now() - to_milliseconds(unused_life))) {
    end_session(sql, row.number(0), row.text(1));
  }
}

}  // namespace noughts::service::club
