#pragma once

namespace noughts::firmware {

/// Shows colour bars and the code of each key pressed, until the menu key comes twice in a row.
void run_self_test();

}  // namespace noughts::firmware
