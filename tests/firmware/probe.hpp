#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "machine/image.hpp"

namespace noughts::kit {

/// Assembles a small image that does a few chosen things, wrong ones too, and then sleeps.
class Probe {
 public:
  Probe& write(Word address, Word value) { return load(0, address).load(1, value).emit({0x6001}); }
  Probe& write_byte(Word address) { return load(0, address).emit({0x7001}); }
  Probe& read(Word address) { return load(0, address).emit({0x6801}); }

  Probe& push_words(int count) {
    for (int word = 0; word < count; ++word) emit({0xB401});
    return *this;
  }
  /// Spins for that many cycles.
  Probe& wait(Word cycles) { return load(0, cycles / 2).emit({0x3801, 0xD1FD}); }
  Probe& undefined_instruction() { return emit({0xDE00}); }
  Probe& mask_interrupts() { return emit({0xB672}); }

  Probe& with_vector(std::size_t number, Word value) {
    vectors_.at(number) = value;
    return *this;
  }

  /// The address of a handler that returns at once, and of one that never does.
  static constexpr Word prompt_handler = 0x41;
  static constexpr Word endless_handler = 0x43;

  /// With the right checksum.
  std::vector<std::uint8_t> bytes() const {
    std::vector<Word> vectors = vectors_;
    for (std::size_t number = 0; number < 7; ++number) vectors[7] -= vectors[number];
    Probe ended = *this;
    ended.emit({0xBF30, 0xE7FD});

    std::vector<std::uint8_t> image;
    const auto append = [&](auto value) {
      for (std::size_t byte = 0; byte < sizeof value; ++byte) {
        image.push_back(static_cast<std::uint8_t>(value >> (8 * byte)));
      }
    };
    for (const Word vector : vectors) append(vector);
    for (const std::uint16_t half : ended.code_) append(half);
    return image;
  }

 private:
  Probe& emit(std::initializer_list<Word> halves) {
    for (const Word half : halves) code_.push_back(static_cast<std::uint16_t>(half));
    return *this;
  }

  /// MOVW, then MOVT.
  Probe& load(Word target, Word value) {
    const auto move = [&](Word opcode, Word half) {
      emit({opcode | (bits(half, 11) << 10U) | bits(half, 12, 4),
            (bits(half, 8, 3) << 12U) | (target << 8U) | bits(half, 0, 8)});
    };
    move(0xF240, bits(value, 0, 16));
    move(0xF2C0, bits(value, 16, 16));
    return *this;
  }

  std::vector<Word> vectors_{ram_start + 256, 0x45, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
  std::vector<std::uint16_t> code_{0x4770, 0xE7FE};  // The two handlers: BX LR, and B to itself.
};

}  // namespace noughts::kit
