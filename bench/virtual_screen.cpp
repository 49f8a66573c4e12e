#include "virtual_screen.hpp"

#include <csignal>
#include <cstring>
#include <span>
#include <stdexcept>

#include <X11/extensions/XTest.h>
#include <fcntl.h>
#include <sys/mman.h>

#include "base/unicode.hpp"
#include "platform/posix/native_handle.hpp"
#include "support/helpers.hpp"

namespace noughts::test {
namespace {

constexpr int screen_width = 1280;
constexpr int screen_height = 800;
constexpr std::size_t pixel_bytes = 4;

}  // namespace

struct VirtualScreen::Server {
  TempFolder folder;
  Process process{
      {{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-fbdir", folder.path(), "-screen", "0",
        std::to_string(screen_width) + 'x' + std::to_string(screen_height) + "x24"}}};
  std::string name = ':' + std::string(trim(process.wait_for("\n")));
  Display* display = XOpenDisplay(name.c_str());
  std::span<char> file;
};

VirtualScreen::VirtualScreen() : server_(std::make_unique<Server>()) {
  const std::string path = server_->folder / "Xvfb_screen0";
  const NativeHandle file(open(path.c_str(), O_RDONLY));
  const std::size_t size = std::filesystem::file_size(path);
  void* mapped = mmap(nullptr, size, PROT_READ, MAP_SHARED, file.number(), 0);
  if (server_->display == nullptr || mapped == MAP_FAILED) throw std::runtime_error("no Xvfb");
  server_->file = {static_cast<char*>(mapped), size};
}

VirtualScreen::~VirtualScreen() {
  munmap(server_->file.data(), server_->file.size());
  XCloseDisplay(server_->display);
  server_->process.signal(SIGTERM);  // so that it removes its socket
}

std::string VirtualScreen::name() const { return server_->name; }

std::vector<std::uint32_t> VirtualScreen::pixels(Area area, int step) const {
  const auto picture = server_->file.last(pixel_bytes * screen_width * screen_height);
  std::vector<std::uint32_t> found;
  for (int y = area.y; y < area.y + area.height; y += step) {
    for (int x = area.x; x < area.x + area.width; x += step) {
      const int index = (y * screen_width) + x;
      std::uint32_t pixel = 0;
      std::memcpy(&pixel, &picture[pixel_bytes * static_cast<std::size_t>(index)], pixel_bytes);
      found.push_back(pixel & 0xFFFFFFU);
    }
  }
  return found;
}

void VirtualScreen::click(int x, int y) const {
  XTestFakeMotionEvent(server_->display, 0, x, y, 0);
  for (const int is_down : {1, 0}) XTestFakeButtonEvent(server_->display, 1, is_down, 0);
  XFlush(server_->display);
}

void VirtualScreen::press(const std::vector<const char*>& keys) const {
  for (const int is_down : {1, 0}) {
    for (const char* key : keys) {
      XTestFakeKeyEvent(server_->display, XKeysymToKeycode(server_->display, XStringToKeysym(key)),
                        is_down, 0);
    }
  }
  XFlush(server_->display);
}

}  // namespace noughts::test
