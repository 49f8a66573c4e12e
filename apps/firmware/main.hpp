#pragma once

namespace noughts::firmware {

/// The whole program, once its variables are in place.
[[noreturn]] void run();

}  // namespace noughts::firmware
