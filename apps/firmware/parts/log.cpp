#include "parts/log.hpp"

#include "parts/pins.hpp"

namespace noughts::firmware {

void start_log(std::uint32_t clock_hz) {
  start_uart(clock_hz);
  connect(pins::log_output);
}

}  // namespace noughts::firmware
