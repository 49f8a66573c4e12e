#pragma once

namespace noughts::firmware {

/// Shows the title until a key is pressed.
void run_intro();

}  // namespace noughts::firmware
