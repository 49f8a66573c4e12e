#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>

#include <CLI/CLI.hpp>

#include "console/controls.hpp"
#include "console/terminal.hpp"
#include "console/window.hpp"

namespace noughts::kit {
namespace {

struct Options {
  std::string image = NOUGHTS_IMAGE;
  std::optional<std::string> keys;
  std::optional<std::string> png;
  bool terminal = false;
};

bool has_desktop() {
  const auto is_set = [](const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0';
  };
  return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
}

void run(const Options& options) {
  const Image image = Image::load(options.image);
  Kit kit(image);
  if (options.keys) {
    play_keys(kit, *options.keys);
    std::cout << kit.log();
  } else {
    operate(kit, *(options.terminal || !has_desktop() ? open_terminal() : open_window()));
  }
  if (options.png) save_png(kit.picture(), *options.png);
  std::cout << fmt::format("[flash: {} of {} bytes; peak stack: {} of {} bytes]\n",
                           image.bytes().size(), flash_size, kit.peak_stack(),
                           image.stack_top() - ram_start);
}

int run(int count, char** arguments) {
  Options options;
  CLI::App app("Plays the firmware on an emulated LPC1768 kit.", "play");
  app.footer(fmt::format("Keys: {}. A to E are the other spare keys.", console_help));
  app.add_option("--image", options.image, "Another .bin file to run");
  auto* terminal = app.add_flag("--terminal", options.terminal, "Draw here, not in a window");
  app.add_option("--keys", options.keys, "Press these keys, print the log and stop")
      ->excludes(terminal);
  app.add_option("--png", options.png, "Save the display to this file at the end");
  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  run(options);
  return 0;
}

}  // namespace
}  // namespace noughts::kit

int main(int count, char** arguments) {
  try {
    return noughts::kit::run(count, arguments);
  } catch (const std::exception& error) {
    std::cerr << "noughts-kit: " << error.what() << '\n';
    return 1;
  }
}
