#include "console/window.hpp"

#include <iostream>
#include <stdexcept>

#include <SDL.h>

namespace noughts::kit {
namespace {

constexpr int zoom = 2;

[[noreturn]] void fail() {
  throw std::runtime_error(fmt::format("cannot open a window: {}", SDL_GetError()));
}

template <class Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

template <class Thing>
Owned<Thing> own(Thing* thing, void (*destroy)(Thing*)) {
  if (thing == nullptr) fail();
  return {thing, destroy};
}

struct Video {
  Video() {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) fail();
  }
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;
  ~Video() { SDL_Quit(); }
};

class Window : public Console {
 public:
  Window() { SDL_RenderSetLogicalSize(renderer_.get(), Picture::width, Picture::height); }

  std::string take_input() override {
    std::string typed;
    bool repeated = false;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_QUIT) typed += 'q';
      if (event.type == SDL_KEYDOWN) repeated = event.key.repeat != 0;
      // Text, rather than key codes, suits every layout and the number pad.
      if (event.type == SDL_TEXTINPUT && !repeated) typed += event.text.text;
    }
    return typed;
  }

  void show(const Picture& picture, std::string_view log) override {
    SDL_UpdateTexture(texture_.get(), nullptr, picture.pixels.data(), 2 * Picture::width);
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());

    std::cout << log.substr(printed_) << std::flush;
    printed_ = log.size();
  }

 private:
  Video video_;
  Owned<SDL_Window> window_ =
      own(SDL_CreateWindow(fmt::format("Noughts kit: {}", console_help).c_str(),
                           SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, zoom* Picture::width,
                           zoom* Picture::height, SDL_WINDOW_RESIZABLE),
          SDL_DestroyWindow);
  Owned<SDL_Renderer> renderer_ =
      own(SDL_CreateRenderer(window_.get(), -1, 0), SDL_DestroyRenderer);
  Owned<SDL_Texture> texture_ =
      own(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB565, SDL_TEXTUREACCESS_STREAMING,
                            Picture::width, Picture::height),
          SDL_DestroyTexture);
  std::size_t printed_ = 0;
};

}  // namespace

std::unique_ptr<Console> open_window() { return std::make_unique<Window>(); }

}  // namespace noughts::kit
