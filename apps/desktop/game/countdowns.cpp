#include "desktop/game/countdowns.hpp"

#include "online/client/wording.hpp"
#include "text/descriptions.hpp"

namespace noughts::desktop {
namespace {

using namespace std::chrono_literals;

constexpr Time little_time = 10s;
constexpr Time finest_digit = 100ms;

}  // namespace

Countdowns::Countdowns(Host& host) : host_(&host) {
  timer_.setSingleShot(true);
  timer_.setTimerType(Qt::PreciseTimer);
  connect(&timer_, &QTimer::timeout, this, &Countdowns::tick);
}

void Countdowns::follow(const client::RemoteTable* table) {
  table_ = table;
  tick();
}

Countdowns::Reading Countdowns::read() const {
  Reading now;
  if (table_ == nullptr) return now;
  for (const Mark mark : both_marks) {
    const auto left = table_->time_left(mark);
    if (!left) continue;
    const auto side = static_cast<int>(mark);
    now.clocks[side] = QString::fromStdString(client::clock_text(*left));
    now.low[side] = *left < little_time;
    if (table_->running_clock() == mark) now.running = side;
  }

  const auto wait = table_->claim_in();
  const auto you = table_->you();
  if (!wait || !you || table_->stage() != client::Stage::playing) return now;
  const Message absent = player_label(table_->current().player(other(*you)), other(*you));
  now.claim =
      host_->words(*wait <= 0s ? message("{0} has left. You may claim the win.", absent)
                               : message("{0} has left. You may claim the win in {1} s.", absent,
                                         std::chrono::ceil<std::chrono::seconds>(*wait).count()));
  return now;
}

void Countdowns::tick() {
  const Reading before = std::exchange(shown_, read());
  timer_.stop();
  if (table_ != nullptr) {
    const auto running = table_->running_clock();
    const Time left = (running ? table_->time_left(*running) : std::nullopt).value_or(0s);
    // In step with the clock, so that its digits change evenly.
    if (left > 0s || table_->claim_in() > 0s) timer_.start(finest_digit / 2 + left % finest_digit);
  }
  if (shown_ != before) Q_EMIT changed();
}

}  // namespace noughts::desktop
