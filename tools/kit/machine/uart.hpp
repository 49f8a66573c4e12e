#pragma once

#include <string>

#include "machine/pins.hpp"
#include "machine/system_control.hpp"

namespace noughts::kit {

/// UART0's transmitter, and a terminal at 9600 baud, 8N1, on its pin.
class Uart : public Peripheral {
 public:
  Uart(Clock& clock, const SystemControl& system, const Pins& pins)
      : clock_(&clock), system_(&system), pins_(&pins) {}

  Word read(Word address) override;
  void write(Word address, Word value) override;

  bool is_busy() const { return clock_->now < idle_at_; }
  /// All that the terminal has received, without carriage returns.
  const std::string& received() const { return received_; }

 private:
  bool divisor_is_open() const { return bits(line_control_, 7) != 0; }
  Time bit_time() const;
  void send(char character);

  Clock* clock_;
  const SystemControl* system_;
  const Pins* pins_;
  Word line_control_ = 0;
  Word divisor_low_ = 1;
  Word divisor_high_ = 0;
  Word fraction_ = 0x10;
  bool fifo_enabled_ = false;
  Time idle_at_{};
  bool polled_ = false;  ///< The status has been read since the last character.
  std::string received_;
};

}  // namespace noughts::kit
