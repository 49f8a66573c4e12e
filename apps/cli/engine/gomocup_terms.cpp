#include "cli/engine/gomocup_terms.hpp"

#include <algorithm>
#include <bit>
#include <thread>

#include "base/scan.hpp"
#include "games/computer.hpp"
#include "platform/files.hpp"

namespace noughts::cli {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

constexpr milliseconds longest_time = 1000h;
/// A move may take this part of what is left for the game.
constexpr int moves_to_plan_for = 16;

/// What the program needs besides its table and its threads, and what each of those needs.
constexpr std::size_t fixed_bytes = 24 * megabyte;
constexpr std::size_t bytes_per_thread = 2 * megabyte;
/// A table larger than a search can fill only slows it down.
constexpr std::size_t useful_bytes_per_millisecond = std::size_t{64} * 1024;

template <class T>
void tighten(std::optional<T>& limit, T to) {
  limit = std::min(limit.value_or(to), to);
}

}  // namespace

bool GomocupTerms::set(std::string_view key, std::string_view value) {
  // A clock that has run out may show less than nothing, and Yixin-Board's "no limit" is -1.
  const bool may_be_negative = key == "time_left" || key == "max_node" || key == "max_depth";
  if (may_be_negative && value.starts_with('-') && is_number(value.substr(1))) value = "0";
  const auto number = parse_number<std::int64_t>(value);
  const auto store = [&](auto& term, auto converted) {
    if (number) term = converted;
    return number.has_value();
  };
  const std::int64_t count = number.value_or(0);
  const milliseconds time = std::min(milliseconds(count), longest_time);
  if (key == "timeout_turn") return store(turn_time_, time);
  if (key == "timeout_match") return store(match_time_, time);
  if (key == "time_left") return store(time_left_, time);
  if (key == "max_memory") return store(most_bytes_, count);
  if (key == "max_depth") return store(most_depth_, count);
  if (key == "max_node") return store(most_nodes_, count);
  if (key == "thread_num") return store(threads_, count);
  if (key == "hash_size") return store(table_kilobytes_, count);
  if (key == "show_detail") return store(shows_detail_, count);
  if (key == "rule") return store(rule_, count);
  return true;
}

std::optional<milliseconds> GomocupTerms::time_left() const {
  if (match_time_ == 0ms) return std::nullopt;
  return time_left_ ? time_left_ : match_time_;
}

void GomocupTerms::spend(milliseconds time) {
  if (const auto left = time_left()) time_left_ = std::max(*left - time, 0ms);
}

engine::Limits GomocupTerms::limits() const {
  engine::Limits limits = own_;
  std::optional<milliseconds> allowed = turn_time_;
  if (const auto left = time_left()) tighten(allowed, *left / moves_to_plan_for);
  // The rest is for the pipes, and for a busy machine.
  if (allowed)
    tighten(limits.time, std::max(*allowed - std::min(8ms + (*allowed / 16), 250ms), 0ms));
  if (most_nodes_ > 0) tighten(limits.nodes, static_cast<std::uint64_t>(most_nodes_));
  if (most_depth_ > 0)
    tighten(limits.depth, static_cast<int>(std::min<std::int64_t>(most_depth_, 1000)));
  if (!limits.time && !limits.nodes) limits.time = engine::masters_time;

  std::int64_t threads = threads_.value_or(own_.threads);
  if (threads == 0) threads = std::thread::hardware_concurrency();
  if (most_bytes_ > 0)
    threads = std::min(threads, most_bytes_ / 8 / std::int64_t{bytes_per_thread});
  limits.threads =
      static_cast<int>(std::clamp<std::int64_t>(threads, 1, engine::Limits::most_threads));
  return limits;
}

std::size_t GomocupTerms::table_bytes() const {
  const auto time = static_cast<std::size_t>(turn_time_.value_or(engine::masters_time).count());
  std::size_t bytes = std::clamp(time * useful_bytes_per_millisecond, 4 * megabyte, 256 * megabyte);
  if (table_kilobytes_ > 0)
    bytes = 1024 * static_cast<std::size_t>(
                       std::min<std::int64_t>(table_kilobytes_, largest_table / 1024));
  if (most_bytes_ > 0) {
    const std::size_t needed =
        fixed_bytes + (static_cast<std::size_t>(limits().threads) * bytes_per_thread);
    const auto allowed = static_cast<std::size_t>(most_bytes_);
    bytes = std::min(bytes, std::max(allowed - std::min(allowed, needed), megabyte / 4));
  }
  return std::bit_floor(bytes);
}

}  // namespace noughts::cli
