#pragma once

#include <array>

#include "machine/peripheral.hpp"

namespace noughts::kit {

struct Pin {
  unsigned port;
  unsigned number;
};

/// Whatever is soldered to the chip.
class Wiring {
 public:
  Wiring() = default;
  Wiring(const Wiring&) = delete;
  Wiring& operator=(const Wiring&) = delete;
  virtual ~Wiring() = default;

  virtual void on_outputs_changed() = 0;
  /// The pins of `port` that something outside pulls low.
  virtual Word pulled_low(unsigned port) const = 0;
  /// One frame from SSP1.
  virtual void on_frame(Word frame) = 0;
};

/// The GPIO ports and the choice of each pin's function.
class Pins : public Peripheral {
 public:
  explicit Pins(Wiring& wiring) : wiring_(&wiring) {}

  Word read(Word address) override;
  void write(Word address, Word value) override;

  /// 0 is GPIO.
  Word function(Pin pin) const {
    return bits(functions_[(2 * pin.port) + (pin.number / 16)], 2 * (pin.number % 16), 2);
  }
  /// An input is neither of these, so an image cannot lean on a pull-up by accident.
  bool drives_high(Pin pin) const { return drives(pin, 1); }
  bool drives_low(Pin pin) const { return drives(pin, 0); }

 private:
  struct Port {
    Word outputs = 0;
    Word levels = 0;
  };

  bool drives(Pin pin, Word level) const {
    const Port& port = ports_[pin.port];
    return bits(port.outputs, pin.number) != 0 && bits(port.levels, pin.number) == level &&
           function(pin) == 0;
  }
  Word* function_register(Word address);
  unsigned port_at(Word address) const;

  Wiring* wiring_;
  std::array<Port, 5> ports_{};
  std::array<Word, 10> functions_{};
};

}  // namespace noughts::kit
