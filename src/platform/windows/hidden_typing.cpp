#include "platform/hidden_typing.hpp"

#include "platform/windows/console.hpp"

namespace noughts {

struct HiddenTyping::Modes {
  DWORD input;
};

HiddenTyping::HiddenTyping() {
  const auto mode = console_mode(Stream::input);
  if (!mode) return;
  usual_ = std::make_unique<Modes>(Modes{*mode});
  SetConsoleMode(handle_of(Stream::input), *mode & ~DWORD{ENABLE_ECHO_INPUT});
}

HiddenTyping::~HiddenTyping() {
  if (usual_) SetConsoleMode(handle_of(Stream::input), usual_->input);
}

}  // namespace noughts
