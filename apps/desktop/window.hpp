#pragma once

class QQmlApplicationEngine;
class QQuickWindow;

namespace noughts::desktop {

class App;

/// Call before the `QApplication` exists. Without a GPU, the software renderer starts sooner
/// than emulated OpenGL and takes far less memory.
void choose_renderer();

/// Null if the QML does not load. The `app` must outlive the `engine`.
QQuickWindow* open_window(QQmlApplicationEngine& engine, App& app);

}  // namespace noughts::desktop
