#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "online/protocol/card.hpp"

/// The messages of accounts, ratings, the archive and the lobby. docs/club-protocol.md defines
/// them. Times are Unix seconds.
namespace noughts::online {

inline constexpr std::size_t shortest_password = 8;
inline constexpr std::size_t longest_password = 200;
inline constexpr std::size_t longest_session_label = 60;
inline constexpr int first_rating = 1500;

/// Whether it may become an account's password.
Result<> check_new_password(std::string_view password);

/// The body of every request about an account. Each route needs only some of it.
struct AccountRequest {
  std::string name{};
  std::string password{};
  std::string new_password{};
  std::string recovery{};
  std::string session{};  ///< A `SessionEntry`'s id or "others", to end.
  std::string label{};    ///< What to call the new session, such as "Browser".
  /// A random token, from which the new session and recovery code follow. That makes a repeat
  /// harmless.
  std::string key{};
};

/// What is given only once. Each route gives only some of it.
struct Admission {
  std::string name{};
  std::string session{};
  std::string recovery{};
};

struct SessionEntry {
  std::string id;
  std::string label;
  std::int64_t began_at = 0;
  std::int64_t seen_at = 0;
  bool is_current = false;
};

struct Account {
  std::string name;
  std::vector<SessionEntry> sessions{};
};

struct RatingPoint {
  std::int64_t at = 0;
  int rating = 0;
};

/// How a player stands in one game. A client reads the two fractions as whole numbers.
struct Standing {
  Ruleset rules = classic;
  double rating = 0;
  double deviation = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  std::vector<RatingPoint> history{};  ///< Oldest first.

  int games() const { return wins + draws + losses; }
};

struct PlayerProfile {
  std::string name;
  std::int64_t joined_at = 0;
  std::vector<Standing> standings{};
};

struct Leader {
  std::string name;
  int rating = 0;
  int deviation = 0;
  int games = 0;
};

struct Leaders {
  Ruleset rules = classic;
  std::vector<Leader> leaders{};
};

struct ArchivePage {
  std::vector<Card> games{};
  std::optional<std::string> next{};  ///< Goes in `?after=` for the following page.
};

struct LobbyLists {
  std::vector<Card> for_you{};     ///< Challenges to the account that asks.
  std::vector<Card> challenges{};  ///< Open to all.
  std::vector<Card> games{};       ///< To watch.
  bool takes_new_accounts = true;
};

std::string write(const AccountRequest& request);
Result<AccountRequest> read_account_request(std::string_view body);

std::string write(const Admission& admission);
std::string write(const Account& account);
std::string write(const PlayerProfile& profile);
std::string write(const Leaders& leaders);
std::string write(const ArchivePage& page);
std::string write(const LobbyLists& lobby);

Result<Admission> read_admission(std::string_view body);
Result<Account> read_account(std::string_view body);
Result<PlayerProfile> read_profile(std::string_view body);
Result<Leaders> read_leaders(std::string_view body);
Result<ArchivePage> read_archive_page(std::string_view body);
Result<LobbyLists> read_lobby(std::string_view body);

/// These are under /api/, with the name made fit for an address.
std::string profile_route(std::string_view name);
std::string archive_route(std::string_view name, const std::optional<std::string>& after);
std::string leaders_route(const Ruleset& rules);

}  // namespace noughts::online
