// The desktop app under Xvfb, judged by the pixels that reach the screen. NOUGHTS_PEER may hold the
// command line of another program, such as "bovo", to measure beside it.
#include <algorithm>
#include <chrono>
#include <functional>
#include <set>
#include <thread>

#include <benchmark/benchmark.h>

#include "platform/environment.hpp"
#include "support/helpers.hpp"
#include "usage.hpp"
#include "virtual_screen.hpp"

namespace noughts::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr Area window_area{0, 0, 630, 390};

double seconds_until(const std::function<bool()>& condition) {
  const auto start = Clock::now();
  while (!condition()) {
    if (Clock::now() - start > 20s) throw std::runtime_error("nothing was drawn");
    std::this_thread::sleep_for(500us);
  }
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// A blank window has a colour or two; text and pictures bring many.
bool shows_content(const VirtualScreen& screen) {
  const auto pixels = screen.pixels(window_area, 5);
  return std::set(pixels.begin(), pixels.end()).size() > 16;
}

Launch on_screen(const VirtualScreen& screen, const TempFolder& home,
                 std::vector<std::string> command) {
  return {
      std::move(command),
      {{"DISPLAY", screen.name()},
       {"HOME", home.path()},
       {"NOUGHTS_HOME", home.path()},
       {"XDG_RUNTIME_DIR", home.path()},
       {"DBUS_SESSION_BUS_ADDRESS", environment_variable("DBUS_SESSION_BUS_ADDRESS").value_or("")},
       {"LANG", "C.UTF-8"}}};
}

std::vector<std::string> noughts_desktop() { return {build_folder() / "bin/noughts", "desktop"}; }

double megabytes(const Process& app) {
  return status_field("/proc/" + std::to_string(app.id()) + "/status", "VmRSS:") / 1024;
}

/// Over all its threads. A program that is never woken uses no processor.
double wake_ups(const Process& app) {
  double total = 0;
  for (const auto& thread :
       std::filesystem::directory_iterator("/proc/" + std::to_string(app.id()) + "/task")) {
    for (const char* kind : {"voluntary_ctxt_switches:", "nonvoluntary_ctxt_switches:"}) {
      total += status_field(thread.path() / "status", kind);
    }
  }
  return total;
}

double idle_wake_ups(const Process& app) {
  std::this_thread::sleep_for(2s);
  const double before = wake_ups(app);
  std::this_thread::sleep_for(5s);
  return wake_ups(app) - before;
}

void first_frame(benchmark::State& state, const std::vector<std::string>& command) {
  if (command.empty()) {
    state.SkipWithError("NOUGHTS_PEER is not set");
    return;
  }
  const VirtualScreen screen;
  const TempFolder home;
  const auto start_once = [&] {
    seconds_until([&] { return !shows_content(screen); });
    const auto start = Clock::now();
    const Process app(on_screen(screen, home, command));
    seconds_until([&] { return shows_content(screen); });
    const std::chrono::duration<double> taken = Clock::now() - start;
    std::this_thread::sleep_for(500ms);
    state.counters["MB"] = megabytes(app);
    return taken.count();
  };
  start_once();  // fills each program's caches
  for ([[maybe_unused]] const auto round : state) state.SetIterationTime(start_once());
}
BENCHMARK_CAPTURE(first_frame, noughts, noughts_desktop())
    ->Iterations(15)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(first_frame, peer, split(environment_variable("NOUGHTS_PEER").value_or(""), ' '))
    ->Iterations(15)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

/// From the release of the button until the piece is on the screen.
void click_drawn(benchmark::State& state, const std::string& game) {
  const VirtualScreen screen;
  const TempFolder home;
  home.write("settings.json",
             R"({"player": "Ann", "window": "1280x800", "stones": false, "sound": false, )"
             R"("local": "{\"opponent\": \"defensive\", \"mark\": \"x\", \"first\": \"x\", )"
             R"(\"games\": 1, \"game\": \")" +
                 game + R"(\"}"})");
  const Process app(on_screen(screen, home, noughts_desktop()));
  seconds_until([&] { return shows_content(screen); });
  std::this_thread::sleep_for(1200ms);
  screen.press({"Return"});  // play now
  std::this_thread::sleep_for(1200ms);

  constexpr Area cell{450, 400, 48, 48};
  constexpr std::uint32_t colour_of_x = 0xD23C28;
  const auto shows_x = [&] { return std::ranges::count(screen.pixels(cell, 1), colour_of_x) > 0; };
  double slowest = 0;
  for ([[maybe_unused]] const auto round : state) {
    seconds_until([&] { return !shows_x(); });
    std::this_thread::sleep_for(500ms);  // or it would be a double click
    screen.click(cell.x + (cell.width / 2), cell.y + (cell.height / 2));
    const double taken = seconds_until(shows_x);
    state.SetIterationTime(taken);
    slowest = std::max(slowest, taken);
    std::this_thread::sleep_for(100ms);
    screen.press({"Control_L", "z"});
  }
  state.counters["slowest_ms"] = slowest * 1000;
  state.counters["MB"] = megabytes(app);
  state.counters["idle_wake_ups"] = idle_wake_ups(app);
}
BENCHMARK_CAPTURE(click_drawn, classic, "classic")
    ->Iterations(20)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(click_drawn, largest, "1000x1000k5")
    ->Iterations(20)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace noughts::test
