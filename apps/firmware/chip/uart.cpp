#include "chip/uart.hpp"

#include "chip/registers.hpp"

namespace noughts::firmware {
namespace {

// Slow enough to be exact on the internal oscillator too, so the log can begin before the crystal.
constexpr std::uint32_t baud = 9600;
constexpr int fifo_size = 16;

/// The UART tells only when its FIFO is empty, so the free places are counted here.
int room = 0;

}  // namespace

void start_uart(std::uint32_t clock_hz) {
  constexpr std::uint32_t eight_bits = 0b11;
  constexpr std::uint32_t divisor_access = bit(7);
  constexpr std::uint32_t no_fraction = 0x10;
  constexpr std::uint32_t enable_and_clear_fifos = 0b111;
  const std::uint32_t divisor = (clock_hz + (8 * baud)) / (16 * baud);

  uart0::lcr.write(eight_bits | divisor_access);
  uart0::dll.write(divisor & 0xFFU);
  uart0::dlm.write(divisor >> 8U);
  uart0::fdr.write(no_fraction);
  uart0::lcr.write(eight_bits);
  uart0::fcr.write(enable_and_clear_fifos);
}

void send_text(std::string_view text) {
  constexpr std::uint32_t fifo_empty = bit(5);
  for (const char character : text) {
    if (room == 0) uart0::lsr.wait_for(fifo_empty);
    if (uart0::lsr.has(fifo_empty)) room = fifo_size;
    uart0::thr.write(static_cast<unsigned char>(character));
    --room;
  }
}

void flush_uart() {
  constexpr std::uint32_t all_sent = bit(6);
  uart0::lsr.wait_for(all_sent);
}

}  // namespace noughts::firmware
