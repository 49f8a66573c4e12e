#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "support/process.hpp"

namespace noughts::test {

struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

/// An Xvfb of its own. Its pixels are read from shared memory, so looking does not slow it down.
class VirtualScreen {
 public:
  VirtualScreen();
  VirtualScreen(const VirtualScreen&) = delete;
  VirtualScreen& operator=(const VirtualScreen&) = delete;
  ~VirtualScreen();

  std::string name() const;
  /// 0xRRGGBB for every `step`th pixel each way.
  std::vector<std::uint32_t> pixels(Area area, int step) const;
  void click(int x, int y) const;
  /// Together, by their X11 names.
  void press(const std::vector<const char*>& keys) const;

 private:
  struct Server;
  std::unique_ptr<Server> server_;
};

}  // namespace noughts::test
