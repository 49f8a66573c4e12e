#pragma once

#include <array>
#include <exception>
#include <memory>

#include "machine/bus.hpp"
#include "machine/clock.hpp"
#include "machine/image.hpp"

struct uc_struct;
struct uc_context;

namespace noughts::kit {

/// A Cortex-M3 with its flash and RAM, on Unicorn. It counts a cycle for every two bytes of code,
/// so its times are estimates.
class Cpu {
 public:
  Cpu(Image image, const Bus& bus, Clock& clock);
  Cpu(const Cpu&) = delete;
  Cpu& operator=(const Cpu&) = delete;
  ~Cpu() = default;

  /// Time that the core sleeps through is skipped.
  void run_until(Time end);

  /// Runs the handler of that exception to its end, and leaves the core awake.
  void interrupt(int exception);

  /// Bytes from the top of the stack to the lowest word ever written. The stack must lie below the
  /// variables.
  Word peak_stack() const;

 private:
  /// A range of addresses that leads to the bus.
  struct Window {
    Word base;
    Word size;
    Cpu* cpu;
  };
  struct Release {
    void operator()(uc_struct* engine) const;
    void operator()(uc_context* context) const;
  };

  void map_memory();
  void map_window(Window& window);
  void add_hooks();
  void execute(Time end);
  void on_block(Word size);
  void guard(const auto& action);

  Word get(int cpu_register) const;
  void set(int cpu_register, Word value);

  Image image_;
  const Bus* bus_;
  Clock* clock_;
  std::array<Window, 3> windows_;
  std::unique_ptr<uc_struct, Release> engine_;
  std::unique_ptr<uc_context, Release> interrupted_;
  Time end_{};
  bool asleep_ = false;
  std::exception_ptr fault_;
};

}  // namespace noughts::kit
