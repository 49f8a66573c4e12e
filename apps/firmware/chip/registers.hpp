#pragma once

#include <cstdint>

/// The LPC1768's registers that the firmware uses, under their names in NXP's manual, UM10360.
namespace noughts::firmware {

constexpr std::uint32_t bit(unsigned position) { return std::uint32_t{1} << position; }

class Register {
 public:
  constexpr explicit Register(std::uintptr_t address) : address_(address) {}

  /// The register that many words further on.
  constexpr Register operator+(unsigned words) const { return Register(address_ + (4 * words)); }

  std::uint32_t read() const { return word(); }
  bool has(std::uint32_t bits) const { return (read() & bits) == bits; }
  void wait_for(std::uint32_t bits) const {
    while (!has(bits)) {
    }
  }

  void write(std::uint32_t value) const { word() = value; }
  /// Keeps the bits outside `mask`. Not safe against an interrupt that writes the same register.
  void change(std::uint32_t mask, std::uint32_t value) const { write((read() & ~mask) | value); }

 private:
  volatile std::uint32_t& word() const {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a register is nothing but its address.
    return *reinterpret_cast<volatile std::uint32_t*>(address_);
  }

  std::uintptr_t address_;
};

namespace syscon {
inline constexpr Register flashcfg{0x400F'C000};
inline constexpr Register pll0con{0x400F'C080};
inline constexpr Register pll0cfg{0x400F'C084};
inline constexpr Register pll0stat{0x400F'C088};
inline constexpr Register pll0feed{0x400F'C08C};
inline constexpr Register pconp{0x400F'C0C4};
inline constexpr Register cclkcfg{0x400F'C104};
inline constexpr Register clksrcsel{0x400F'C10C};
inline constexpr Register scs{0x400F'C1A0};
inline constexpr Register pclksel0{0x400F'C1A8};
}  // namespace syscon

namespace pincon {
/// Two bits a pin, so two registers a port.
constexpr Register pinsel(unsigned index) { return Register(0x4002'C000) + index; }
}  // namespace pincon

namespace gpio {
constexpr Register fiodir(unsigned port) { return Register(0x2009'C000) + (8 * port); }
constexpr Register fiopin(unsigned port) { return Register(0x2009'C014) + (8 * port); }
constexpr Register fioset(unsigned port) { return Register(0x2009'C018) + (8 * port); }
constexpr Register fioclr(unsigned port) { return Register(0x2009'C01C) + (8 * port); }
}  // namespace gpio

namespace uart0 {
inline constexpr Register thr{0x4000'C000};
inline constexpr Register dll{0x4000'C000};
inline constexpr Register dlm{0x4000'C004};
inline constexpr Register fcr{0x4000'C008};
inline constexpr Register lcr{0x4000'C00C};
inline constexpr Register lsr{0x4000'C014};
inline constexpr Register fdr{0x4000'C028};
}  // namespace uart0

namespace ssp1 {
inline constexpr Register cr0{0x4003'0000};
inline constexpr Register cr1{0x4003'0004};
inline constexpr Register dr{0x4003'0008};
inline constexpr Register sr{0x4003'000C};
inline constexpr Register cpsr{0x4003'0010};
}  // namespace ssp1

namespace systick {
inline constexpr Register stctrl{0xE000'E010};
inline constexpr Register streload{0xE000'E014};
inline constexpr Register stcurr{0xE000'E018};
}  // namespace systick

}  // namespace noughts::firmware
