#include <QApplication>
#include <QCommandLineParser>
#include <QQmlApplicationEngine>
#include <cstdio>

#include "desktop/app.hpp"
#include "desktop/window.hpp"
#include "platform/signals.hpp"

int main(int argc, char** argv) {
  using namespace noughts;
  // Qt would abort here, with advice about its plugins.
  if (!has_display() && !qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
    std::fputs("noughts: There is no display. Try 'noughts play'.\n", stderr);
    return 1;
  }
  survive_file_size_limit();
  desktop::choose_renderer();
  const QApplication application(argc, argv);
  QApplication::setApplicationName("noughts");

  QCommandLineParser parser;
  parser.addHelpOption();
  parser.addOptions({{"lang", "The language, such as en or pl.", "CODE"},
                     {"seed", "Repeat the same random choices.", "N"}});
  parser.process(application);
  if (parser.isSet("lang")) qputenv("NOUGHTS_LANG", parser.value("lang").toUtf8());

  bool is_number = true;
  const auto seed =
      parser.isSet("seed") ? parser.value("seed").toULongLong(&is_number) : fresh_seed();
  if (!is_number) {
    std::fputs("noughts: --seed needs a whole number.\n", stderr);
    return 2;
  }

  // First, so that the core opens the data while the QML loads.
  desktop::App app(seed);
  QQmlApplicationEngine engine;
  if (desktop::open_window(engine, app) == nullptr) return 1;
  return QApplication::exec();
}
