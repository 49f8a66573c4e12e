#include "online/service/reviews.hpp"

namespace noughts::service {
namespace {

coach::Reviewer reviewer_of(Record record) {
  const bool is_long = coach::usual_time_a_move * std::ssize(record.moves) > Reviews::longest_time;
  return coach::Reviewer(std::move(record),
                         is_long ? std::optional(Reviews::longest_time) : std::nullopt);
}

}  // namespace

OrFault<ReviewState> Reviews::ask(const Room& room) {
  if (const auto fault = why_no_coaching(room)) return tl::unexpected(*fault);
  const std::string& id = room.id();
  const std::size_t moves = room.ply();

  const auto found = std::ranges::find(entries_, id, [](const auto& entry) { return entry->id; });
  const auto entry = found != entries_.end()
                         ? *found
                         : std::make_shared<Entry>(Entry{id, reviewer_of(room.record())});
  const bool must_start = !entry->is_working && entry->moves_done < moves;
  if (must_start && working_ == most_at_once) {
    return refuse(Status::unavailable,
                  message("The server is busy with other reviews. Try again in a moment."));
  }
  if (found != entries_.end()) entries_.erase(found);
  entries_.push_front(entry);
  if (entries_.size() > most_kept) entries_.pop_back();

  entry->asked_at = Clock::now();
  if (must_start) advance(entry);
  return ReviewState{entry->moves_done, moves,
                     entry->is_working ? nullptr : &entry->reviewer.review()};
}

void Reviews::advance(const std::shared_ptr<Entry>& entry) {
  entry->is_working = true;
  ++working_;
  search_pool_->study(
      [entry](engine::TranspositionTable& table, std::stop_token stop) {
        entry->reviewer.step(table, std::move(stop));
      },
      [this, entry] {
        entry->is_working = false;
        --working_;
        entry->moves_done = entry->reviewer.moves_done();
        if (!entry->reviewer.is_done() && Clock::now() - entry->asked_at < patience) advance(entry);
      });
}

}  // namespace noughts::service
