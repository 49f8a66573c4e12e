#include "desktop/window.hpp"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <QStyleHints>
#include <thread>

#include <QtQml/QQmlExtensionPlugin>

#include "desktop/app.hpp"
#include "desktop/widgets/art.hpp"
#include "platform/environment.hpp"

Q_IMPORT_QML_PLUGIN(NoughtsPlugin)

namespace noughts::desktop {

void choose_renderer() {
  const bool is_chosen =
      qEnvironmentVariableIsSet("QT_QUICK_BACKEND") || qEnvironmentVariableIsSet("QSG_RHI_BACKEND");
  if (has_gpu() || is_chosen) return;
  QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
  qputenv("QT_XCB_GL_INTEGRATION", "none");
}

QQuickWindow* open_window(QQmlApplicationEngine& engine, App& app) {
  // Finding the fonts takes a tenth of the start, and can go on while the QML loads.
  const std::jthread fonts([] { QFontDatabase::families(); });
  QGuiApplication::setDesktopFileName("noughts");
  QGuiApplication::setWindowIcon(QIcon(QPixmap::fromImage(render_art("noughts", {}, 128))));
  // A blinking text cursor would be the only thing that wakes an idle window.
  QGuiApplication::styleHints()->setCursorFlashTime(0);
  QFont font = QGuiApplication::font();
  font.setFamilies({"Quicksand Medium", font.family()});
  QGuiApplication::setFont(font);

  app.serve(engine);
  engine.addImportPath("qrc:/");
  engine.load(QUrl("qrc:/Noughts/Main.qml"));
  return qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
}

}  // namespace noughts::desktop
