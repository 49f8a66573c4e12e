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
#include "support/app_user.hpp"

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

void collect(QQuickItem* item, QList<QQuickItem*>& found) {
  if (!item->isVisible()) return;
  found << item;
  for (QQuickItem* child : item->childItems()) collect(child, found);
}

QList<QQuickItem*> shown_in(QQuickItem* root) {
  QList<QQuickItem*> found;
  collect(root, found);
  return found;
}

}  // namespace

QString accessible_name(QQuickItem* item) {
  if (item == nullptr || !item->isVisible()) return {};
  const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
  return accessible != nullptr ? accessible->text(QAccessible::Name) : QString();
}

WindowDriver::WindowDriver(const std::filesystem::path& home) {
  qInstallMessageHandler(note_warning);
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
  return dynamic_cast<desktop::BoardItem&>(item("=board"));
}

QList<QQuickItem*> WindowDriver::shown() const {
  QList<QQuickItem*> all = shown_in(window_->contentItem());
  const auto dialog = std::ranges::find_if(all, [](const QQuickItem* one) {
    return one->objectName() == "dialog" && !one->childItems().empty();
  });
  all.erase(all.begin(), dialog != all.end() ? dialog : all.begin());
  return all;
}

QQuickItem* WindowDriver::find(const QString& name) const {
  QQuickItem* found = nullptr;
  const QStringList path = name.startsWith('=') ? QStringList{name} : name.split('/');
  for (const QString& part : path) {
    auto candidates = found != nullptr ? shown_in(found) : shown();
    candidates.removeIf([&](QQuickItem* one) {
      return part != (part.startsWith('=') ? '=' + one->objectName() : accessible_name(one));
    });
    if (candidates.empty()) return nullptr;
    // A control rather than a title that says the same.
    const auto control = std::ranges::find_if(candidates, &QQuickItem::activeFocusOnTab);
    found = control != candidates.end() && &part == &path.back() ? *control : candidates.front();
  }
  return found;
}

QQuickItem& WindowDriver::item(const QString& name) const {
  if (QQuickItem* found = find(name)) return *found;
  std::string keys;
  for (const QQuickItem* one : shown()) {
    if (!one->objectName().isEmpty()) keys += " =" + one->objectName().toStdString();
  }
  throw std::runtime_error(name.toStdString() + " is not among:\n" + text() + keys);
}

std::string WindowDriver::text() const {
  std::string all;
  for (QQuickItem* one : shown()) {
    if (const QString name = accessible_name(one); !name.isEmpty())
      all += name.toStdString() + '\n';
  }
  return all;
}

std::string WindowDriver::focused() const {
  return accessible_name(window_->activeFocusItem()).toStdString();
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

void WindowDriver::click_each(const QStringList& names) const {
  for (const QString& name : names) click(name);
}

void WindowDriver::click_twice(QPoint point) const {
  QTest::mouseMove(window_, point);
  QTest::mouseClick(window_, Qt::LeftButton, {}, point);
  catch_up();
  // Qt's test clock would part the two.
  QTest::lastMouseTimestamp -= QTest::mouseDoubleClickInterval;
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
  catch_up();
}

void WindowDriver::catch_up() const {
  // Layouts are done as a frame is drawn, and the board asks for the names of its cells.
  for (int frame = 0; frame < 2; ++frame) {
    app().catch_up();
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

QRect WindowDriver::rect_of(const QString& name) const {
  const QQuickItem& found = item(name);
  return found.mapRectToScene({{}, found.size()}).toRect();
}

QPoint WindowDriver::centre_of(const QString& name) const {
  // NOLINTNEXTLINE(misc-const-correctness): Q_ARG needs it as it is.
  QQuickItem* const found = &item(name);
  for (QQuickItem* above = found->parentItem(); above != nullptr; above = above->parentItem()) {
    const QPointF centre = found->mapToItem(above, QRectF({}, found->size()).center());
    if (above->inherits("QQuickFlickable") && !above->contains(centre))
      QMetaObject::invokeMethod(above, "reveal", Q_ARG(QQuickItem*, found));
  }
  return rect_of(name).center();
}

QPoint WindowDriver::point_in(std::string_view name, double across, double down) const {
  const QRectF rect = board().camera().rect_of(cell(name));
  return board()
      .mapToScene(rect.topLeft() + QPointF(across * rect.width(), down * rect.height()))
      .toPoint();
}

QImage WindowDriver::picture() const { return window_->grabWindow(); }

std::string WindowDriver::take_warnings() { return std::exchange(warnings(), {}); }

}  // namespace noughts::test
