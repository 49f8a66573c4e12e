#include "desktop/lobby/kept_seats.hpp"

namespace noughts::desktop {
namespace {

constexpr int most_listed = 200;

QString key_of(const KeptSeat& seat) {
  return QString::fromStdString(seat.server + '/' + seat.id + (seat.mark == Mark::x ? " x" : " o"));
}

}  // namespace

KeptSeats::KeptSeats(Host& host, OnlineGame& game)
    : host_(&host),
      game_(&game),
      list_([this](const auto& loaded, int count) { return fetch(loaded.size(), count); }) {
  connect(&host, &Host::data_changed, this, &KeptSeats::refresh);
  connect(&host, &Host::language_changed, this, &KeptSeats::refresh);
}

QString KeptSeats::label() const {
  const KeptSeat* seat = find_selected();
  return seat != nullptr ? host_->words(client::seat_label(*seat)) : QString();
}

void KeptSeats::select_latest() {
  selected_.clear();
  refresh();
}

bool KeptSeats::return_to_selected() {
  const KeptSeat* seat = find_selected();
  if (seat != nullptr) game_->enter(client::Return{*seat});
  return seat != nullptr;
}

void KeptSeats::forget_selected() {
  if (const KeptSeat* seat = find_selected()) host_->succeeded(host_->store().forget_seat(*seat));
  refresh();
}

const KeptSeat* KeptSeats::find_selected() const {
  const auto found = std::ranges::find(seats_, selected_, key_of);
  return found != seats_.end() ? &*found : nullptr;
}

std::vector<ListEntry> KeptSeats::fetch(std::size_t skipped, int count) const {
  std::vector<ListEntry> entries;
  for (std::size_t at = skipped; at < seats_.size() && std::cmp_less(entries.size(), count); ++at) {
    const KeptSeat& seat = seats_[at];
    QStringList detail{QString::fromStdString(seat.name),
                       QString::fromStdString(local_time(seat.seen_at))};
    detail.removeAll("");
    entries.push_back(
        {key_of(seat), {}, host_->words(client::seat_label(seat)), detail.join(" · ")});
  }
  return entries;
}

void KeptSeats::refresh() {
  // A database that cannot be read is reported by whatever else uses it.
  seats_ = host_->store().list_seats(most_listed).value_or(std::vector<KeptSeat>());
  if (find_selected() == nullptr) selected_ = seats_.empty() ? QString() : key_of(seats_.front());
  list_.refresh();
  Q_EMIT changed();
}

}  // namespace noughts::desktop
