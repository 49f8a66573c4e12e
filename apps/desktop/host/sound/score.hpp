#pragma once

#include <QString>
#include <vector>

namespace noughts::desktop {

inline constexpr unsigned samples_a_second = 48'000;

/// The sound of that name in art/sounds.json, as art/README.md describes it. Empty if there is
/// none.
std::vector<float> synthesise(const QString& name);

}  // namespace noughts::desktop
