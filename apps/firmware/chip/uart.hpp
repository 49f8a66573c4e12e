#pragma once

#include <cstdint>
#include <string_view>

namespace noughts::firmware {

/// Sets UART0 to 9600 baud, 8N1, for a core at `clock_hz`.
void start_uart(std::uint32_t clock_hz);

void send_text(std::string_view text);

/// Waits until the last bit has left, as it must before the clock changes.
void flush_uart();

}  // namespace noughts::firmware
