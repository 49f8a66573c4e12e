#pragma once

#include <cstdint>

#include "chip/uart.hpp"

namespace noughts::firmware {

/// Needed again whenever the core's clock has changed.
void start_log(std::uint32_t clock_hz);

/// One line on UART0.
void log(const auto&... pieces) {
  (send_text(pieces), ...);
  send_text("\r\n");
}

}  // namespace noughts::firmware
