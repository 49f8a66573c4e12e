#include "machine/ssp.hpp"

#include <utility>

namespace noughts::kit {
namespace {

constexpr Word cr0 = 0x4003'0000;
constexpr Word cr1 = 0x4003'0004;
constexpr Word dr = 0x4003'0008;
constexpr Word sr = 0x4003'000C;
constexpr Word cpsr = 0x4003'0010;

constexpr unsigned clock_field = 20;
constexpr int fifo_size = 8;

}  // namespace

Word Ssp::read(Word address) {
  switch (address) {
    case sr: return read_status();
    case dr: return 0;  // The display is never asked for an answer.
    default: unknown_register(address);
  }
}

void Ssp::write(Word address, Word value) {
  switch (address) {
    case cr0: format_ = value; break;
    case cr1: control_ = value; break;
    case cpsr: prescaler_ = bits(value, 1, 7) * 2; break;
    case dr: send(value); break;
    default: unknown_register(address);
  }
}

Time Ssp::bit_time() const {
  return system_->peripheral_cycle(clock_field) * prescaler_ * (bits(format_, 8, 8) + 1);
}

Time Ssp::has_room_at() const { return idle_at_ - (frame_time_ * fifo_size); }

Word Ssp::read_status() {
  // A first look waits for room in the FIFO, and a second for the end of the last frame.
  clock_->skip_to(std::exchange(polled_, true) ? idle_at_ : has_room_at());
  constexpr Word empty = 1U << 0U;
  constexpr Word not_full = 1U << 1U;
  constexpr Word busy = 1U << 4U;
  return not_full | (is_busy() ? busy : empty);
}

void Ssp::send(Word frame) {
  constexpr Word enabled_master = 0b0010;
  if (control_ != enabled_master || prescaler_ == 0) throw Fault("SSP1 is not set up as a master");
  if (clock_->now < has_room_at()) throw Fault("SSP1's FIFO overflows");
  frame_time_ = bit_time() * frame_bits();
  idle_at_ = std::max(idle_at_, clock_->now) + frame_time_;
  polled_ = false;
  wiring_->on_frame(bits(frame, 0, frame_bits()));
}

}  // namespace noughts::kit
