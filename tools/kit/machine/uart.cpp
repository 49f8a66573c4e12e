#include "machine/uart.hpp"

#include <utility>

namespace noughts::kit {
namespace {

using namespace std::chrono_literals;

constexpr Word thr_or_dll = 0x4000'C000;
constexpr Word dlm = 0x4000'C004;
constexpr Word fcr = 0x4000'C008;
constexpr Word lcr = 0x4000'C00C;
constexpr Word lsr = 0x4000'C014;
constexpr Word fdr = 0x4000'C028;

constexpr unsigned uart_clock_field = 6;
constexpr Pin txd0{0, 2};
constexpr int uart_fifo_size = 16;

constexpr int terminal_baud = 9600;
constexpr Time terminal_bit_time = period_of(terminal_baud);
constexpr Time character_time = terminal_bit_time * 10;

}  // namespace

Word Uart::read(Word address) {
  if (address != lsr) unknown_register(address);
  // A loop that polls gets on in strides, which leaves the timer's interrupts on time.
  if (std::exchange(polled_, true)) clock_->skip_to(std::min(idle_at_, clock_->now + 100us));
  const bool fifo_empty = clock_->now >= idle_at_ - character_time;
  return (fifo_empty ? 1U << 5U : 0) | (is_busy() ? 0 : 1U << 6U);
}

void Uart::write(Word address, Word value) {
  const Word byte = bits(value, 0, 8);
  if (address == thr_or_dll && !divisor_is_open()) {
    send(static_cast<char>(byte));
    return;
  }
  if (is_busy()) throw Fault("UART0 is set up anew in the middle of a character");
  if (address == dlm && !divisor_is_open()) unknown_register(address);
  switch (address) {
    case thr_or_dll: divisor_low_ = byte; break;
    case dlm: divisor_high_ = byte; break;
    case fcr: fifo_enabled_ = bits(byte, 0) != 0; break;
    case lcr: line_control_ = byte; break;
    case fdr: fraction_ = byte; break;
    default: unknown_register(address);
  }
}

Time Uart::bit_time() const {
  const Word divisor = (divisor_high_ << 8U) | divisor_low_;
  const Time whole = system_->peripheral_cycle(uart_clock_field) * 16 * divisor;
  return whole + (whole * bits(fraction_, 0, 4) / std::max(1U, bits(fraction_, 4, 4)));
}

void Uart::send(char character) {
  constexpr Word eight_bits_no_parity = 0b11;
  if (line_control_ != eight_bits_no_parity || !fifo_enabled_ ||
      std::chrono::abs(bit_time() - terminal_bit_time) > terminal_bit_time / 50) {
    throw Fault("UART0 is not set up for {} baud, 8N1", terminal_baud);
  }
  if (idle_at_ - clock_->now > character_time * uart_fifo_size)
    throw Fault("UART0's FIFO overflows");
  idle_at_ = std::max(idle_at_, clock_->now) + character_time;
  polled_ = false;
  if (pins_->function(txd0) == 1 && character != '\r') received_ += character;
}

}  // namespace noughts::kit
