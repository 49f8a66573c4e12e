#pragma once

#include <cstdint>

#include "chip/registers.hpp"

namespace noughts::firmware {

/// Makes SSP1 an SPI master in mode 0, with frames of nine bits.
void start_ssp();

/// Returns once the frame is queued. What comes back is left to overflow, which stops nothing.
[[gnu::always_inline]] inline void send_frame(std::uint32_t frame) {
  constexpr std::uint32_t has_room = bit(1);
  ssp1::sr.wait_for(has_room);
  ssp1::dr.write(frame);
}

/// Waits until the last bit has left.
void flush_ssp();

}  // namespace noughts::firmware
