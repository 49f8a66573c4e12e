#pragma once

#include <optional>

#include "machine/clock.hpp"
#include "machine/peripheral.hpp"

namespace noughts::kit {

/// The oscillators, PLL0, the flash's timing, and the peripherals' power and clocks.
class SystemControl : public Peripheral {
 public:
  explicit SystemControl(Clock& clock);

  Word read(Word address) override;
  void write(Word address, Word value) override;

  /// `bit` is the peripheral's in PCONP.
  bool is_powered(unsigned bit) const { return bits(power_, bit) != 0; }
  /// `field` is the lowest of the peripheral's two bits in PCLKSEL0.
  Time peripheral_cycle(unsigned field) const;

 private:
  struct Pll {
    Word control = 0;
    Word config = 0;

    bool is_enabled() const { return bits(control, 0) != 0; }
    bool is_connected() const { return is_enabled() && bits(control, 1) != 0; }
  };

  Word crystal_status() const;
  Word pll_status() const;
  void choose_source(Word source);
  void feed(Word value, bool second_of_two);
  void retime();

  Clock* clock_;
  Word flash_config_ = 0x303A;
  Word power_ = 0;  ///< Stricter than the chip, which starts with some peripherals on.
  Word core_divider_ = 0;
  Word peripheral_dividers_ = 0;
  bool on_crystal_ = false;
  std::optional<Time> crystal_ready_at_;

  Pll written_;
  Pll fed_;
  Time locked_at_{};
  bool feed_begun_ = false;
};

}  // namespace noughts::kit
