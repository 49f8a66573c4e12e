#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "machine/clock.hpp"
#include "machine/peripheral.hpp"
#include "machine/picture.hpp"

namespace noughts::kit {

/// An ILI9341 behind the kit's glass. It counts the parameters of the commands for voltages and
/// gamma, but they do not change the picture.
class Display {
 public:
  explicit Display(const Clock& clock);

  /// A byte, and above it the bit that is set for data.
  void receive(Word frame);

  /// Black while it sleeps or is off.
  Picture picture() const;

  /// For each pixel, at `Picture::index`, how often it has been written.
  const std::vector<int>& writes() const { return writes_; }

 private:
  struct Range {
    int first = 0;
    int last = 0;
  };
  /// What a software reset forgets.
  struct Settings {
    bool awake = false;
    bool on = false;
    bool sixteen_bits = false;
    Word memory_access = 0;
    Word scan = 0;
    Range columns{0, 239};
    Range pages{0, 319};
  };

  void begin(std::uint8_t command);
  void take(std::uint8_t parameter);
  void carry_out();
  void begin_pixels();
  void put(std::uint16_t pixel);

  const Clock* clock_;
  Settings settings_;
  Time deaf_until_;
  Time may_wake_at_{};

  std::uint8_t command_ = 0;
  std::size_t fewest_parameters_ = 0;
  std::size_t most_parameters_ = 0;
  std::vector<std::uint8_t> parameters_;

  std::optional<std::uint8_t> high_byte_;
  int column_ = 0;
  int page_ = 0;
  Picture glass_;
  std::vector<int> writes_ = std::vector<int>(Picture::area);
};

}  // namespace noughts::kit
