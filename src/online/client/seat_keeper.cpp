#include "online/client/seat_keeper.hpp"

#include "platform/files.hpp"

namespace noughts::client {

std::optional<KeptSeat> SeatKeeper::recognise(GameRequest& request) {
  const auto* join = std::get_if<Join>(&request);
  const Link* link = join != nullptr ? std::get_if<Link>(&join->address) : nullptr;
  if (link == nullptr) return std::nullopt;

  // A store that fails is reported when the new seat is kept.
  std::vector<KeptSeat> seats = store_->find_seats(link->id).value_or(std::vector<KeptSeat>());
  const auto is_meant = [&](const KeptSeat& seat) {
    return join->name.empty() || seat.name == join->name;
  };
  if (seats.size() == 2 && !is_meant(seats[0]) && is_meant(seats[1])) std::swap(seats[0], seats[1]);
  for (const KeptSeat& seat : seats) {
    if (!hold(seat)) continue;
    if (!is_meant(seat)) return seat;
    request = Return{seat};
    break;
  }
  return std::nullopt;
}

void SeatKeeper::sit(const KeptSeat& seat) {
  hold(seat);
  seat_ = seat;
  is_seat_stored_ = succeeded(store_->keep_seat(seat));
}

void SeatKeeper::keep(const Replica& now) {
  if (!seat_) return;
  KeptSeat seat = *seat_;
  if (now.view().id != seat.id) {
    KeptSeat earlier = seat;
    earlier.is_under_way = false;
    succeeded(store_->keep_seat(earlier));
    is_game_stored_ = false;
  }
  const bool is_over = now.game().is_over();
  if (is_over && !is_game_stored_) {
    is_game_stored_ = succeeded(store_->save_online_game(now.view().id, now.saved()));
  }
  seat.id = now.view().id;
  seat.mark = now.view().you.value_or(seat.mark);
  seat.rules = now.view().rules;
  seat.opponent = now.view().players[other(seat.mark)];
  seat.is_under_way = !is_over || now.saved().has_next_game() || !is_game_stored_;
  if (seat != seat_ || !is_seat_stored_) is_seat_stored_ = succeeded(store_->keep_seat(seat));
  seat_ = std::move(seat);
}

void SeatKeeper::note_address(const Server& outside) {
  if (!seat_ || seat_->server == outside.url()) return;
  seat_->server = outside.url();
  is_seat_stored_ = false;
}

void SeatKeeper::forget() {
  if (const auto seat = std::exchange(seat_, std::nullopt)) succeeded(store_->forget_seat(*seat));
}

bool SeatKeeper::hold(const KeptSeat& seat) {
  lock_.reset();
  const auto folder = store_->database_path().parent_path();
  const auto number = static_cast<std::uint32_t>(std::hash<std::string>()(seat.token));
  auto taken =
      make_folder(folder).and_then([&] { return FileLock::take(folder / "seats.lock", number); });
  // Where no lock can be made, nobody else has one either.
  if (!taken) return true;
  lock_ = std::move(*taken);
  return lock_.has_value();
}

bool SeatKeeper::succeeded(const Result<>& outcome) {
  for (Message& notice : store_->take_notices()) warnings_.push_back(std::move(notice));
  if (!outcome && !is_failing_) {
    warnings_.push_back(message("{0} Play goes on, but it is not being saved.", outcome.error()));
  }
  is_failing_ = !outcome;
  return outcome.has_value();
}

}  // namespace noughts::client
