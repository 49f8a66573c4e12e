#pragma once

#include "app/host.hpp"

namespace noughts::app {

/// The theme, the sound and the animation; and if it is wanted, how five in a row is drawn.
List look_choices(Host& host, bool with_stones);

}  // namespace noughts::app
