#include "machine/cpu.hpp"

#include <algorithm>
#include <vector>

#include <unicorn/unicorn.h>

namespace noughts::kit {
namespace {

using namespace std::chrono_literals;

/// RAM starts out as this, which shows how deep the stack has been.
constexpr Word paint = 0xC5C5'C5C5;

/// A handler returns to a WFI that stands in the boot ROM's place, and so hands control back.
constexpr Word handler_exit = 0x1FFF'0000;
constexpr std::uint16_t wfi = 0xBF30;
constexpr Word page_size = 0x1000;

constexpr Word thumb = 1;
constexpr Word xpsr_thumb = 1U << 24U;
constexpr Word xpsr_if_then = 0x0600'FC00;

void check(uc_err error) {
  if (error != UC_ERR_OK) throw Fault("Unicorn: {}", uc_strerror(error));
}

Fault bad_access(uc_mem_type type, std::uint64_t address) {
  if (type == UC_MEM_WRITE_PROT) return Fault("a write to flash at {:#010x}", address);
  if (address < ram_start && address >= ram_start - ram_size) return Fault("the stack overflows");
  if (address >= 0x4000'0000) return Fault("unknown register {:#010x}", address);
  return Fault("an access to {:#010x}, outside the flash and the RAM", address);
}

}  // namespace

void Cpu::Release::operator()(uc_struct* engine) const { uc_close(engine); }
void Cpu::Release::operator()(uc_context* context) const { uc_context_free(context); }

/// An exception must not unwind through Unicorn, so it waits here until the core has stopped.
void Cpu::guard(const auto& action) {
  try {
    action();
  } catch (...) {
    if (!fault_) fault_ = std::current_exception();
    uc_emu_stop(engine_.get());
  }
}

Cpu::Cpu(Image image, const Bus& bus, Clock& clock)
    : image_(std::move(image)),
      bus_(&bus),
      clock_(&clock),
      windows_{{{0x2009'C000, 0x4000, this},
                {0x4000'0000, 0x10'0000, this},
                {0xE000'E000, 0x1000, this}}} {
  uc_engine* engine = nullptr;
  check(uc_open(UC_ARCH_ARM, UC_MODE_THUMB, &engine));
  engine_.reset(engine);
  check(uc_ctl_set_cpu_model(engine, UC_CPU_ARM_CORTEX_M3));
  // With an empty list of exits, no address ends a run.
  check(uc_ctl_exits_enable(engine));

  map_memory();
  for (Window& window : windows_) map_window(window);
  add_hooks();

  uc_context* context = nullptr;
  check(uc_context_alloc(engine, &context));
  interrupted_.reset(context);

  if ((image_.vector(1) & thumb) == 0) throw Fault("the reset vector lacks its Thumb bit");
  set(UC_ARM_REG_SP, image_.stack_top());
  set(UC_ARM_REG_PC, image_.vector(1));
}

void Cpu::map_memory() {
  uc_engine* engine = engine_.get();
  check(uc_mem_map(engine, 0, flash_size, UC_PROT_READ | UC_PROT_EXEC));
  check(uc_mem_write(engine, 0, image_.bytes().data(), image_.bytes().size()));

  const std::vector<Word> painted(ram_size / 4, paint);
  check(uc_mem_map(engine, ram_start, ram_size, UC_PROT_READ | UC_PROT_WRITE));
  check(uc_mem_write(engine, ram_start, painted.data(), ram_size));

  check(uc_mem_map(engine, handler_exit, page_size, UC_PROT_READ | UC_PROT_EXEC));
  check(uc_mem_write(engine, handler_exit, &wfi, sizeof wfi));
}

void Cpu::map_window(Window& window) {
  const uc_cb_mmio_read_t read = [](uc_engine*, std::uint64_t offset, unsigned size, void* data) {
    const auto& [base, length, cpu] = *static_cast<Window*>(data);
    const Word address = base + static_cast<Word>(offset);
    std::uint64_t value = 0;
    cpu->guard([&, bus = cpu->bus_] { value = bus->peripheral_at(address, size).read(address); });
    return value;
  };
  const uc_cb_mmio_write_t write = [](uc_engine*, std::uint64_t offset, unsigned size,
                                      std::uint64_t value, void* data) {
    const auto& [base, length, cpu] = *static_cast<Window*>(data);
    const Word address = base + static_cast<Word>(offset);
    cpu->guard([&, bus = cpu->bus_] {
      bus->peripheral_at(address, size).write(address, static_cast<Word>(value));
    });
  };
  check(uc_mmio_map(engine_.get(), window.base, window.size, read, &window, write, &window));
}

void Cpu::add_hooks() {
  const uc_cb_hookcode_t block = [](uc_engine*, std::uint64_t, std::uint32_t size, void* cpu) {
    static_cast<Cpu*>(cpu)->on_block(size);
  };
  const uc_cb_eventmem_t refuse = [](uc_engine*, uc_mem_type type, std::uint64_t address, int,
                                     std::int64_t, void* cpu) {
    static_cast<Cpu*>(cpu)->guard([&] { throw bad_access(type, address); });
    return false;
  };
  // A range that ends before it begins means every address.
  uc_hook hook = 0;
  check(
      uc_hook_add(engine_.get(), &hook, UC_HOOK_BLOCK, reinterpret_cast<void*>(block), this, 1, 0));
  check(uc_hook_add(engine_.get(), &hook, UC_HOOK_MEM_INVALID, reinterpret_cast<void*>(refuse),
                    this, 1, 0));
}

void Cpu::run_until(Time end) {
  if (!asleep_) execute(end);
  if (asleep_) clock_->skip_to(end);
}

void Cpu::execute(Time end) {
  // Unicorn returns from a WFI as if the run were over; `on_block` knows better when it is.
  asleep_ = true;
  end_ = end;
  const uc_err error = uc_emu_start(engine_.get(), get(UC_ARM_REG_PC) | thumb, 0, 0, 0);
  if (fault_) std::rethrow_exception(fault_);
  if (error != UC_ERR_OK) {
    throw Fault("the core stops near {:#010x}: {}", get(UC_ARM_REG_PC), uc_strerror(error));
  }
}

void Cpu::on_block(Word size) {
  // Unicorn can resume only from the start of a block, and not inside an IT block.
  if (clock_->now >= end_ && (get(UC_ARM_REG_XPSR) & xpsr_if_then) == 0) {
    asleep_ = false;
    uc_emu_stop(engine_.get());
  } else {
    clock_->now += clock_->cycle * (size / 2);
  }
}

void Cpu::interrupt(int exception) {
  const Word handler = image_.vector(static_cast<std::size_t>(exception));
  if ((handler & thumb) == 0) throw Fault("exception {} has no handler", exception);
  if (get(UC_ARM_REG_PRIMASK) != 0) throw Fault("masked interrupts are not emulated");
  check(uc_context_save(engine_.get(), interrupted_.get()));

  // The core would save eight registers here. The context has them, but their room must count.
  const std::array<Word, 8> frame{};
  const Word frame_start = (get(UC_ARM_REG_SP) - Word{sizeof frame}) & ~7U;
  if (frame_start < ram_start) throw bad_access(UC_MEM_WRITE_UNMAPPED, frame_start);
  check(uc_mem_write(engine_.get(), frame_start, frame.data(), sizeof frame));

  set(UC_ARM_REG_SP, frame_start);
  set(UC_ARM_REG_XPSR, xpsr_thumb);
  set(UC_ARM_REG_LR, handler_exit | thumb);
  set(UC_ARM_REG_PC, handler);
  execute(clock_->now + 1ms);
  if (get(UC_ARM_REG_PC) != handler_exit + sizeof wfi) {
    throw Fault("the handler of exception {} does not return", exception);
  }
  check(uc_context_restore(engine_.get(), interrupted_.get()));
  asleep_ = false;
}

Word Cpu::peak_stack() const {
  std::vector<Word> stack((image_.stack_top() - ram_start) / 4);
  check(uc_mem_read(engine_.get(), ram_start, stack.data(), 4 * stack.size()));
  const auto deepest = std::ranges::find_if(stack, [](Word word) { return word != paint; });
  return 4 * static_cast<Word>(stack.end() - deepest);
}

Word Cpu::get(int cpu_register) const {
  Word value = 0;
  uc_reg_read(engine_.get(), cpu_register, &value);
  return value;
}

void Cpu::set(int cpu_register, Word value) {
  check(uc_reg_write(engine_.get(), cpu_register, &value));
}

}  // namespace noughts::kit
