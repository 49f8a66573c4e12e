#pragma once

#include "machine/pins.hpp"
#include "machine/system_control.hpp"

namespace noughts::kit {

/// SSP1 as a master that only sends. A frame is handed over at once; its time on the wire shows in
/// the status register.
class Ssp : public Peripheral {
 public:
  Ssp(Clock& clock, const SystemControl& system, Wiring& wiring)
      : clock_(&clock), system_(&system), wiring_(&wiring) {}

  Word read(Word address) override;
  void write(Word address, Word value) override;

  bool is_busy() const { return clock_->now < idle_at_; }
  Word frame_bits() const { return bits(format_, 0, 4) + 1; }
  bool is_spi_mode_0() const { return bits(format_, 4, 4) == 0; }
  Time bit_time() const;

 private:
  Time has_room_at() const;
  Word read_status();
  void send(Word frame);

  Clock* clock_;
  const SystemControl* system_;
  Wiring* wiring_;
  Word format_ = 0;
  Word control_ = 0;
  Word prescaler_ = 0;
  Time frame_time_{};
  Time idle_at_{};
  bool polled_ = false;  ///< The status has been read since the last frame.
};

}  // namespace noughts::kit
