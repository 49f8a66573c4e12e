#include "support/window_driver.hpp"

#include <QAccessible>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <stdexcept>

#include <qtestkeyboard.h>
#include <qtestmouse.h>

#include "desktop/app.hpp"
#include "desktop/board/board_item.hpp"
#include "desktop/window.hpp"

namespace noughts::test {
namespace {

constexpr int patience = 60'000;

std::string& warnings() {
  static std::string text;
  return text;
}

void note_warning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
  const bool is_about_the_platform =
      text.contains("XDG_RUNTIME_DIR") || text.contains("This plugin does not");
  if (type != QtDebugMsg && !is_about_the_platform) warnings() += text.toStdString() + '\n';
}

QString name_of(QQuickItem* item) {
  if (item == nullptr || !item->isVisible()) return {};
  const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
  return accessible != nullptr ? accessible->text(QAccessible::Name) : QString();
}

void collect(QQuickItem* item, QList<QQuickItem*>& found) {
  if (!item->isVisible()) return;
  found << item;
  for (QQuickItem* child : item->childItems()) collect(child, found);
}

QList<QQuickItem*> shown_in(QQuickItem* root) {
  QList<QQuickItem*> found;
  collect(root, found);
  const auto is_dialog = [](QQuickItem* item) { return item->inherits("QQuickPopupItem"); };
  const auto dialog = std::ranges::find_if(found, is_dialog);
  return dialog == found.end() || *dialog == root ? found : shown_in(*dialog);
}

/// Off screen, so that no display is needed.
void start_qt() {
  if (QCoreApplication::instance() != nullptr) return;
  for (const char* name : {"NOUGHTS_LANG", "LANGUAGE", "LC_MESSAGES", "QT_QPA_PLATFORMTHEME",
                           "DBUS_SESSION_BUS_ADDRESS"})
    qunsetenv(name);
  qputenv("LC_ALL", "C.UTF-8");
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("QT_QUICK_BACKEND", "software");
  qputenv("ALSA_CONFIG_PATH", "/dev/null");
  qInstallMessageHandler(note_warning);
  static int count = 1;
  static std::string name = "noughts";
  static char* words = name.data();
  // Qt does not survive being destroyed among other statics.
  [[maybe_unused]] static const auto* const application = new QApplication(count, &words);
}

}  // namespace

WindowDriver::WindowDriver(const std::filesystem::path& home) {
  start_qt();
  engine_ = std::make_unique<QQmlApplicationEngine>();
  for (const char* name : {"NOUGHTS_HOME", "XDG_CONFIG_HOME"}) qputenv(name, home.c_str());
  app_ = std::make_unique<desktop::App>(1);
  window_ = desktop::open_window(*engine_, *app_);
  if (window_ == nullptr) throw std::runtime_error(take_warnings());
  window_->requestActivate();
  wait_until([&] { return window_->isActive(); });
  settle();
}

WindowDriver::~WindowDriver() = default;

desktop::App& WindowDriver::app() const { return *app_; }

desktop::BoardItem& WindowDriver::board() const {
  return dynamic_cast<desktop::BoardItem&>(object("board"));
}

QQuickItem& WindowDriver::item(const QString& name) const {
  QQuickItem* found = window_->contentItem();
  const QStringList path = name.split('/');
  for (qsizetype depth = 0; depth < path.size(); ++depth) {
    auto candidates = shown_in(found);
    candidates.removeIf([&](QQuickItem* one) { return name_of(one) != path[depth]; });
    if (candidates.empty())
      throw std::runtime_error(name.toStdString() + " is not among:\n" + text());
    // A control rather than a title that says the same.
    const auto control = std::ranges::find_if(candidates, [](QQuickItem* one) {
      return one->inherits("QQuickControl") || one->inherits("QQuickTextField");
    });
    found = control != candidates.end() && depth + 1 == path.size() ? *control : candidates.front();
  }
  return *found;
}

QQuickItem& WindowDriver::object(const char* object_name) const {
  for (QQuickItem* one : shown_in(window_->contentItem())) {
    if (one->objectName() == object_name) return *one;
  }
  throw std::runtime_error(std::string("there is no ") + object_name + " among:\n" + text());
}

std::string WindowDriver::text() const {
  std::string all;
  for (QQuickItem* one : shown_in(window_->contentItem())) {
    if (const QString name = name_of(one); !name.isEmpty()) all += name.toStdString() + '\n';
  }
  return all;
}

std::string WindowDriver::focused() const {
  return name_of(window_->activeFocusItem()).toStdString();
}

bool WindowDriver::is_selected(const QString& name) const {
  return QAccessible::queryAccessibleInterface(&item(name))->state().checked != 0;
}

void WindowDriver::click(const QString& name) const {
  const QPoint point = centre_of(name);
  QTest::mouseMove(window_, point);
  QTest::mouseClick(window_, Qt::LeftButton, {}, point);
  settle();
}

void WindowDriver::click_cells(std::string_view cells) const {
  for (const std::string& name : split(cells, ' ')) {
    QTest::mouseClick(window_, Qt::LeftButton, {}, point_in(name));
    settle();
  }
}

void WindowDriver::press(const char* keys) const {
  for (const std::string& name : split(keys, ' ')) {
    const QKeyCombination key = QKeySequence(QString::fromStdString(name))[0];
    QTest::keyClick(window_, key.key(), key.keyboardModifiers());
    settle();
  }
}

void WindowDriver::type(const QString& text) const {
  for (const QChar letter : text)
    QTest::sendKeyEvent(QTest::Click, window_, Qt::Key_unknown, QString(letter), {});
  settle();
}

void WindowDriver::fill(const QString& field, const QString& text) const {
  click(field);
  press("Ctrl+A Backspace");
  type(text);
}

void WindowDriver::choose_file(const std::string& path) const {
  QWidget* dialog = QApplication::activeModalWidget();
  if (qobject_cast<QFileDialog*>(dialog) == nullptr)
    throw std::runtime_error("no file dialog is open");
  auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
  name->setText(QString::fromStdString(path));
  QTest::keyClick(name, Qt::Key_Return);
  window_->requestActivate();
  settle();
}

void WindowDriver::resize(QSize size) const {
  window_->resize(size);
  settle();
}

void WindowDriver::hover(QPoint point) const {
  QTest::mouseMove(window_, point);
  settle();
}

void WindowDriver::settle() const {
  app().catch_up();
  wait_until([&] { return !app().is_busy(); });
  // Layouts are done as a frame is drawn, and one layout can unsettle another.
  for (int frame = 0; frame < 2; ++frame) {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    window_->grabWindow();
  }
}

void WindowDriver::wait_for(const std::string& part_of_text) const {
  if (!QTest::qWaitFor([&] { return text().find(part_of_text) != std::string::npos; }, patience))
    throw std::runtime_error(part_of_text + " never came among:\n" + text());
  settle();
}

void WindowDriver::wait_until(const std::function<bool()>& condition) {
  if (!QTest::qWaitFor(condition, patience)) throw std::runtime_error("waited in vain");
}

QPoint WindowDriver::centre_of(const QString& name) const {
  const QQuickItem& found = item(name);
  return found.mapToScene(found.boundingRect().center()).toPoint();
}

QPoint WindowDriver::point_in(std::string_view name, double across, double down) const {
  const QRectF rect = board().camera().rect_of(cell(name));
  return board()
      .mapToScene(rect.topLeft() + QPointF(across * rect.width(), down * rect.height()))
      .toPoint();
}

QImage WindowDriver::picture() const { return window_->grabWindow(); }

void WindowDriver::sign_in(const QString& name) const {
  press("Ctrl+A");
  type(name);
  press("Return");
}

void WindowDriver::start(const QString& game, const QStringList& choices) const {
  click(game);
  for (const QString& choice : choices) click(choice);
  click(QCoreApplication::translate("", "Start"));
}

std::string WindowDriver::take_warnings() { return std::exchange(warnings(), {}); }

}  // namespace noughts::test
