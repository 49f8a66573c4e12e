#include "console/console.hpp"

#include <cctype>
#include <filesystem>
#include <thread>

#include "console/controls.hpp"

namespace noughts::kit {
namespace {

using namespace std::chrono_literals;

constexpr auto frame_time = 25ms;
constexpr auto start_up_time = 700ms;

/// Into the current folder, under a name that is still free.
std::string save_picture(const Picture& picture) {
  std::string name;
  for (int number = 1; name.empty() || std::filesystem::exists(name); ++number) {
    name = fmt::format("noughts-kit-{}.png", number);
  }
  try {
    save_png(picture, name);
  } catch (const std::runtime_error& error) {
    return fmt::format("[not saved: {}]\n", error.what());
  }
  return fmt::format("[saved {}]\n", name);
}

}  // namespace

void operate(Kit& kit, Console& console) {
  // A key typed ahead would count as held from reset, and open the self-test.
  kit.run_for(start_up_time);

  std::string log;
  std::size_t logged = 0;
  for (bool leaving = false; !leaving;) {
    const auto started = std::chrono::steady_clock::now();
    const Time kit_started = kit.now();
    for (const char typed : console.take_input()) {
      const int letter = std::tolower(static_cast<unsigned char>(typed));
      leaving = letter == 'q';
      if (leaving) break;
      if (letter == 'p') log += save_picture(kit.picture());
      if (const auto code = key_code(typed)) kit.tap(*code);
    }
    kit.run_for(frame_time);

    const std::size_t whole_lines = kit.log().rfind('\n') + 1;
    log.append(kit.log(), logged, whole_lines - logged);
    logged = whole_lines;
    console.show(kit.picture(), log);
    std::this_thread::sleep_until(
        started + std::chrono::duration_cast<std::chrono::microseconds>(kit.now() - kit_started));
  }
}

}  // namespace noughts::kit
