// The emulated kit must object to each of these, or its silence about the firmware means nothing.

#include <functional>
#include <string>

#include <gtest/gtest.h>

#include "firmware/probe.hpp"
#include "machine/kit.hpp"

namespace noughts::kit {
namespace {

using namespace std::chrono_literals;

constexpr Word flashcfg = 0x400F'C000;
constexpr Word pll0con = 0x400F'C080;
constexpr Word pll0cfg = 0x400F'C084;
constexpr Word pll0feed = 0x400F'C08C;
constexpr Word pconp = 0x400F'C0C4;
constexpr Word cclkcfg = 0x400F'C104;
constexpr Word clksrcsel = 0x400F'C10C;
constexpr Word pclksel0 = 0x400F'C1A8;
constexpr Word pinsel0 = 0x4002'C000;
constexpr Word fio0dir = 0x2009'C000;
constexpr Word fio0set = 0x2009'C018;
constexpr Word fio4dir = 0x2009'C080;
constexpr Word fio4set = 0x2009'C098;
constexpr Word u0thr = 0x4000'C000;
constexpr Word u0fcr = 0x4000'C008;
constexpr Word u0lcr = 0x4000'C00C;
constexpr Word ssp1cr0 = 0x4003'0000;
constexpr Word ssp1cr1 = 0x4003'0004;
constexpr Word ssp1dr = 0x4003'0008;
constexpr Word ssp1cpsr = 0x4003'0010;
constexpr Word stctrl = 0xE000'E010;
constexpr Word streload = 0xE000'E014;

std::string fault_in(const std::function<void()>& action) {
  try {
    action();
  } catch (const Fault& fault) {
    return fault.what();
  }
  return "none";
}

std::string fault_of(const std::vector<std::uint8_t>& bytes) {
  return fault_in([&] { Kit(Image(bytes)).run_for(50ms); });
}
std::string fault_of(const Probe& probe) { return fault_of(probe.bytes()); }

Word peak_stack_of(const Probe& probe) {
  Kit kit{Image(probe.bytes())};
  kit.run_for(5ms);
  return kit.peak_stack();
}

Probe powered() { return Probe().write(pconp, ~0U); }

Probe ticking(Word handler) {
  return Probe().with_vector(15, handler).write(streload, 3999).write(stctrl, 7);
}

/// From the internal 4 MHz, so at 8 MHz x `multiplier` / `divider`.
Probe with_pll(Probe probe, Word multiplier, Word divider, Word lock_cycles = 4000) {
  probe.write(pll0cfg, multiplier - 1)
      .write(pll0con, 1)
      .write(pll0feed, 0xAA)
      .write(pll0feed, 0x55);
  probe.wait(lock_cycles).write(cclkcfg, divider - 1);
  return probe.write(pll0con, 3).write(pll0feed, 0xAA).write(pll0feed, 0x55);
}

Probe with_uart() {
  Probe probe = powered().write(pclksel0, 1U << 6U).write(u0lcr, 0x83).write(u0thr, 26);
  return probe.write(u0lcr, 3).write(u0fcr, 1);
}

/// The display is selected, and ready for its first command.
Probe with_display(Probe probe, Word prescaler = 12) {
  probe.write(pinsel0, 0x88000).write(fio4set, 1U << 29U).write(fio4dir, 1U << 29U);
  probe.write(fio0dir, 1U << 6U).wait(40'000);
  return probe.write(ssp1cr0, 8).write(ssp1cpsr, prescaler).write(ssp1cr1, 2);
}

Probe repeat(Probe probe, int times, Word address, Word value) {
  for (int time = 0; time < times; ++time) probe.write(address, value);
  return probe;
}

TEST(KitGuards, TheBootRomChecksTheVectors) {
  const Image firmware = Image::load(NOUGHTS_IMAGE);
  std::vector<std::uint8_t> bytes(firmware.bytes().begin(), firmware.bytes().end());
  EXPECT_EQ(fault_of(bytes), "none");
  ++bytes[28];
  EXPECT_EQ(fault_of(bytes), "the first eight vectors sum to 0x00000001, not to zero");
  EXPECT_EQ(fault_of(Probe().with_vector(1, 0x44)), "the reset vector lacks its Thumb bit");
}

TEST(KitGuards, AnImageMustNotLockTheChip) {
  std::vector<std::uint8_t> bytes = Probe().bytes();
  bytes.resize(0x2FC);
  bytes.insert(bytes.end(), {0x65, 0x87, 0x21, 0x43});
  EXPECT_EQ(fault_of(bytes), "the word at 0x2fc would lock the chip");
}

TEST(KitGuards, FlashEndsAt32Kilobytes) {
  std::vector<std::uint8_t> bytes = Probe().read(0x7FFC).bytes();
  bytes.resize(32768);
  EXPECT_EQ(fault_of(bytes), "none");
  bytes.push_back(0);
  EXPECT_EQ(fault_of(bytes), "the image is larger than 32768 bytes of flash");
  EXPECT_EQ(fault_of(Probe().write(0x100, 1)), "a write to flash at 0x00000100");
}

TEST(KitGuards, RamEndsAt4Kilobytes) {
  EXPECT_EQ(fault_of(Probe().write(0x1000'0FFC, 1)), "none");
  EXPECT_EQ(fault_of(Probe().write(0x1000'1000, 1)),
            "an access to 0x10001000, outside the flash and the RAM");
  EXPECT_EQ(fault_of(Probe().with_vector(0, 0x1000'8000)),
            "the stack starts at 0x10008000, outside 4096 bytes of RAM");
}

TEST(KitGuards, ThePeakStackIsMeasuredWithInterrupts) {
  EXPECT_EQ(peak_stack_of(Probe()), 0);
  EXPECT_EQ(peak_stack_of(Probe().push_words(10)), 40);
  EXPECT_EQ(peak_stack_of(ticking(Probe::prompt_handler).push_words(10)), 72);
}

TEST(KitGuards, TheStackMustNotOverflow) {
  EXPECT_EQ(fault_of(Probe().push_words(64)), "none");
  EXPECT_EQ(fault_of(Probe().push_words(65)), "the stack overflows");
  EXPECT_EQ(fault_of(ticking(Probe::prompt_handler).push_words(60)), "the stack overflows");
}

TEST(KitGuards, ARegisterMustBeKnown) {
  // Inside each emulated block, between them, and outside them all.
  for (const Word address : {0x400F'C004U, 0x4002'C040U, 0x2009'C004U, 0x2009'C0A0U, 0x4000'C01CU,
                             0x4003'0024U, 0xE000'E100U, 0x4000'4000U, 0x5000'0000U}) {
    const std::string expected = fmt::format("unknown register {:#010x}", address);
    EXPECT_EQ(fault_of(powered().read(address)), expected);
    EXPECT_EQ(fault_of(powered().write(address, 0)), expected);
  }
  EXPECT_EQ(fault_of(powered().write_byte(fio0set)),
            "an access to 0x2009c018 is narrower than a word");
}

TEST(KitGuards, APeripheralMustHavePower) {
  const auto without = [](unsigned bit) { return Probe().write(pconp, ~(1U << bit)); };
  EXPECT_EQ(fault_of(powered().write(ssp1cr0, 8).write(u0lcr, 3).read(fio0dir)), "none");
  EXPECT_EQ(fault_of(without(10).write(ssp1cr0, 8)), "SSP1 has no power, at 0x40030000");
  EXPECT_EQ(fault_of(without(3).write(u0lcr, 3)), "UART0 has no power, at 0x4000c00c");
  EXPECT_EQ(fault_of(without(15).read(fio0dir)), "GPIO has no power, at 0x2009c000");
}

TEST(KitGuards, TheCoreMustKeepRunning) {
  EXPECT_TRUE(fault_of(Probe().undefined_instruction()).starts_with("the core stops near"));
  EXPECT_EQ(fault_of(ticking(0)), "exception 15 has no handler");
  EXPECT_EQ(fault_of(ticking(Probe::endless_handler)),
            "the handler of exception 15 does not return");
  EXPECT_EQ(fault_of(ticking(Probe::prompt_handler).mask_interrupts()),
            "masked interrupts are not emulated");
}

TEST(KitGuards, TheClockMustBeWithinTheChipsLimits) {
  EXPECT_EQ(fault_of(with_pll(Probe(), 40, 4)), "none");
  EXPECT_EQ(fault_of(with_pll(Probe(), 30, 4)), "the PLL runs at 240 MHz, outside 275 to 550");
  EXPECT_EQ(fault_of(with_pll(Probe(), 40, 3)), "the core runs at 106 MHz, over 100");
  EXPECT_EQ(fault_of(with_pll(Probe(), 50, 4)), "the flash needs more than 4 cycles at 100 MHz");
  EXPECT_EQ(fault_of(with_pll(Probe().write(flashcfg, 0x403A), 50, 4)), "none");
}

TEST(KitGuards, TheClockMustBeSetUpInOrder) {
  EXPECT_EQ(fault_of(Probe().write(clksrcsel, 1)), "the crystal is chosen before it is ready");
  EXPECT_EQ(fault_of(with_pll(Probe(), 40, 4, 2)), "the PLL is connected before it has locked");
  EXPECT_EQ(fault_of(with_pll(Probe(), 40, 4).write(pclksel0, 0)),
            "PCLKSEL0 may be ignored once the PLL is connected");
}

TEST(KitGuards, TheLogMustBeReadable) {
  EXPECT_EQ(fault_of(repeat(with_uart(), 17, u0thr, 'a')), "none");
  EXPECT_EQ(fault_of(repeat(with_uart(), 18, u0thr, 'a')), "UART0's FIFO overflows");
  EXPECT_EQ(fault_of(with_uart().write(pclksel0, 0).write(u0thr, 'a')),
            "UART0 is not set up for 9600 baud, 8N1");
  EXPECT_EQ(fault_of(with_uart().write(u0thr, 'a').write(u0lcr, 0x83)),
            "UART0 is set up anew in the middle of a character");
}

TEST(KitGuards, TheDisplaysWireMustBeRight) {
  constexpr Word display_on = 0x29;
  const Probe ready = with_display(powered());
  EXPECT_EQ(fault_of(repeat(ready, 9, ssp1dr, display_on)), "none");
  EXPECT_EQ(fault_of(repeat(ready, 10, ssp1dr, display_on)), "SSP1's FIFO overflows");
  EXPECT_EQ(fault_of(powered().write(ssp1dr, display_on)), "SSP1 is not set up as a master");
  for (const Word format : {0x07U, 0x48U}) {
    EXPECT_EQ(fault_of(Probe(ready).write(ssp1cr0, format).write(ssp1dr, display_on)),
              "the display needs frames of nine bits in SPI mode 0");
  }
  EXPECT_EQ(fault_of(Probe(ready).write(ssp1dr, display_on).write(fio0set, 1U << 6U)),
            "the display is deselected in the middle of a frame");

  const Probe fast = with_pll(powered().write(pclksel0, 1U << 20U), 40, 4);
  EXPECT_EQ(fault_of(with_display(fast, 6).write(ssp1dr, display_on)),
            "the display's clock is over 10 MHz");
}

class KitDisplay : public testing::Test {
 protected:
  void send(Word command, std::initializer_list<Word> parameters = {}) {
    display.receive(command);
    for (const Word parameter : parameters) display.receive(0x100 | parameter);
  }
  std::string fault_on(Word command, std::initializer_list<Word> parameters = {}) {
    return fault_in([&] { send(command, parameters); });
  }

  /// Wakes it, and writes one red pixel to the start of its memory.
  Picture first_pixel(Word memory_access, Word scan) {
    send(0x3A, {0x55});
    send(0x36, {memory_access});
    send(0xB6, {0x0A, scan});
    send(0x2B, {0, 0, 0, 239});
    send(0x2C, {0xF8, 0x00});
    EXPECT_TRUE(display.picture() == Picture{});
    send(0x29);
    send(0x11);
    return display.picture();
  }

  Clock clock{.now = 1s};
  Display display{clock};
};

TEST_F(KitDisplay, ItIsUprightWithTheKitsSettings) {
  EXPECT_EQ(first_pixel(0xB0, 0xA2).at(0, 0), 0xF800);
}

TEST_F(KitDisplay, TheUsualScanMirrorsIt) { EXPECT_EQ(first_pixel(0xB0, 0x82).at(0, 239), 0xF800); }

TEST_F(KitDisplay, ItFollowsTheOrderOfColumnsAndColours) {
  EXPECT_EQ(first_pixel(0x38, 0xA2).at(319, 0), 0x001F);
}

TEST_F(KitDisplay, CommandsMustBeKnownAndWhole) {
  EXPECT_EQ(fault_on(0x77), "unknown display command 0x77");
  EXPECT_EQ(fault_on(0x36, {0, 0}), "display command 0x36 has too many parameters");
  send(0x2A, {0, 0, 0});
  EXPECT_EQ(fault_on(0x29), "display command 0x2a is cut short");
}

TEST_F(KitDisplay, ItNeedsTimeAfterAReset) {
  send(0x01);
  EXPECT_EQ(fault_on(0x29), "display command 0x29 comes too soon");
  clock.now += 100ms;
  EXPECT_EQ(fault_on(0x11), "display command 0x11 comes too soon");
  clock.now += 20ms;
  EXPECT_EQ(fault_on(0x11), "none");
}

TEST_F(KitDisplay, PixelsNeedAFormatAndAWindowThatFits) {
  EXPECT_EQ(fault_on(0x2C), "the display is not set to 16 bits a pixel");
  send(0x3A, {0x55});
  send(0x2A, {0, 0, 0, 240});
  EXPECT_EQ(fault_on(0x2C), "the display's window lies outside its memory");
}

}  // namespace
}  // namespace noughts::kit
