#include "parts/keypad.hpp"

#include <array>
#include <atomic>
#include <cstddef>

#include "paint/decimal.hpp"
#include "parts/debouncer.hpp"
#include "parts/log.hpp"
#include "parts/pins.hpp"

namespace noughts::firmware {
namespace {

/// Presses on their way from the interrupt to the screens. Each side advances only its own counter.
class KeyQueue {
 public:
  bool is_empty() const { return pushed_ == popped_; }

  /// A full queue drops the press.
  void push(Key key) {
    if (pushed_ - popped_ == keys_.size()) return;
    keys_[pushed_ % keys_.size()] = key;
    ++pushed_;
  }

  Key pop() {
    const Key key = keys_[popped_ % keys_.size()];
    ++popped_;
    return key;
  }

 private:
  std::array<Key, Key::count> keys_{};
  std::atomic<std::size_t> pushed_ = 0;
  std::atomic<std::size_t> popped_ = 0;
};

constinit KeyQueue presses;
constinit std::array<Debouncer, Key::count> contacts;
int latched_row = 0;

void latch(int row) {
  for (int index = 0; const Pin pin : pins::keypad_rows) {
    drive(pin, index++ == row ? Level::low : Level::high);
  }
  let_settle();
  drive(pins::keypad_row_latch, Level::high);
  let_settle();
  drive(pins::keypad_row_latch, Level::low);
  latched_row = row;
}

void read_latched_row() {
  drive(pins::keypad_column_gate, Level::low);
  let_settle();
  for (int column = 0; const Pin pin : pins::keypad_columns) {
    const Key key = Key::at(latched_row, column++);
    if (contacts[key.code].is_new_press(level_of(pin) == Level::low)) presses.push(key);
  }
  drive(pins::keypad_column_gate, Level::high);
}

}  // namespace

void start_keypad() {
  make_output(pins::keypad_column_gate, Level::high);
  make_output(pins::keypad_row_latch, Level::low);
  for (const Pin pin : pins::keypad_rows) make_output(pin, Level::high);
  for (const Pin pin : pins::keypad_held_high) make_output(pin, Level::high);
  make_output(pins::keypad_held_low, Level::low);
  latch(0);
}

void scan_keypad() {
  // In this order a row has a whole millisecond to settle.
  read_latched_row();
  latch((latched_row + 1) % Key::per_side);
}

bool is_key_waiting() { return !presses.is_empty(); }

Key wait_for_key() {
  while (!is_key_waiting()) sleep_until_interrupt();
  const Key key = presses.pop();
  log("key ", Decimal(key.code));
  return key;
}

std::optional<Key> wait_for_key(std::optional<Instant> deadline) {
  while (deadline && !is_key_waiting()) {
    if (now().has_reached(*deadline)) return std::nullopt;
    sleep_until_interrupt();
  }
  return wait_for_key();
}

}  // namespace noughts::firmware
