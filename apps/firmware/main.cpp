#include "main.hpp"

#include "chip/clock.hpp"
#include "chip/timer.hpp"
#include "chip/uart.hpp"
#include "parts/display.hpp"
#include "parts/keypad.hpp"
#include "parts/log.hpp"
#include "screens/game_screen.hpp"
#include "screens/intro.hpp"
#include "screens/menu.hpp"
#include "screens/self_test.hpp"

namespace noughts::firmware {
namespace {

/// Each step is logged before it is tried, so the last line names the one that hangs.
void start_kit() {
  prepare_peripherals();
  start_log(reset_clock_hz);
  log("Noughts " NOUGHTS_VERSION);

  log("start: crystal");
  start_crystal();

  log("start: PLL");
  flush_uart();
  start_pll();
  start_log(full_clock_hz);

  log("start: keypad");
  start_keypad();

  log("start: timer");
  start_timer(scan_keypad);

  log("start: display");
  start_display();

  log("start: done");
}

}  // namespace

void run() {
  start_kit();
  // Any key will do, because the keys may not be where we think they are.
  if (is_key_waiting()) {
    run_self_test();
  } else {
    run_intro();
  }
  for (;;) play_games(run_menu());
}

}  // namespace noughts::firmware
