#pragma once

#include <QVariantMap>
#include <optional>

#include "desktop/host.hpp"
#include "screens/game_screen.hpp"

namespace noughts::desktop {

/// The screen for QML, in the user's language. What it lacks is empty, and never undefined.
QVariantMap values_of(const GameScreen& screen, const Host& host);

std::optional<Action> find_action(const QString& name);

}  // namespace noughts::desktop
