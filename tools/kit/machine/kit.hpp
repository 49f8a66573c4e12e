#pragma once

#include <string>

#include "machine/cpu.hpp"
#include "machine/display.hpp"
#include "machine/keypad.hpp"
#include "machine/ssp.hpp"
#include "machine/systick.hpp"
#include "machine/uart.hpp"

namespace noughts::kit {

/// The whole kit, just switched on. Whatever lets time pass may throw a `Fault`.
class Kit : private Wiring {
 public:
  explicit Kit(Image image);

  Time now() const { return clock_.now; }
  void run_for(Time span);
  /// Runs until nothing has gone to the display or the log for `quiet`.
  void run_until_quiet(Time quiet);

  /// `code` is 4 x row + column.
  void set_key(unsigned code, bool down) { keypad_.set_contact(code, down); }
  /// Presses and releases it cleanly.
  void tap(unsigned code);

  /// As the eye sees it: black without the backlight.
  Picture picture() const;
  const Display& display() const { return display_; }
  const std::string& log() const { return uart_.received(); }
  Word peak_stack() const { return cpu_.peak_stack(); }

 private:
  void on_outputs_changed() override;
  Word pulled_low(unsigned port) const override { return keypad_.pulled_low(port); }
  void on_frame(Word frame) override;

  Clock clock_;
  SystemControl system_{clock_};
  Pins pins_{*this};
  Ssp ssp_{clock_, system_, *this};
  Uart uart_{clock_, system_, pins_};
  SysTick systick_{clock_};
  Bus bus_;
  Cpu cpu_;
  Display display_{clock_};
  Keypad keypad_;
  bool display_listens_ = false;
  Time last_busy_{};
};

}  // namespace noughts::kit
