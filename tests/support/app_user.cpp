#include "support/app_user.hpp"

#include <QApplication>
#include <QFileDialog>
#include <QJsonDocument>
#include <QLineEdit>
#include <stdexcept>

#include <qtestkeyboard.h>

#include "desktop/app.hpp"

namespace noughts::test {
namespace {

Json first_with(const Json& part, const char* member, std::string_view value) {
  if (!part.is_structured()) return nullptr;
  // A title or an option may have the label of a control.
  const bool counts = std::string_view(member) != "label" || part.contains("key");
  if (counts && part.contains(member) && part[member] == value) return part;
  for (const Json& inner : part) {
    if (Json found = first_with(inner, member, value); !found.is_null()) return found;
  }
  return nullptr;
}

}  // namespace

void start_qt() {
  if (QCoreApplication::instance() != nullptr) return;
  for (const char* name : {"NOUGHTS_LANG", "LANGUAGE", "LC_MESSAGES", "QT_QPA_PLATFORMTHEME",
                           "DBUS_SESSION_BUS_ADDRESS"})
    qunsetenv(name);
  qputenv("LC_ALL", "C.UTF-8");
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("QT_QUICK_BACKEND", "software");
  qputenv("ALSA_CONFIG_PATH", "/dev/null");
  static int count = 1;
  static std::string name = "noughts";
  static char* words = name.data();
  // Qt does not survive being destroyed among other statics.
  [[maybe_unused]] static const auto* const application = new QApplication(count, &words);
}

AppUser::AppUser(const std::filesystem::path& home) {
  start_qt();
  for (const char* name : {"NOUGHTS_HOME", "XDG_CONFIG_HOME"}) qputenv(name, home.c_str());
  app_ = std::make_unique<desktop::App>(1);
  QObject::connect(app_.get(), &desktop::App::announced,
                   [this](const QString& said) { heard_ += said.toStdString() + '\n'; });
  QObject::connect(app_.get(), &desktop::App::beckoned, [this] { ++beckonings_; });
  QObject::connect(app_.get(), &desktop::App::may_close, [this] { may_close_ = true; });
  app_->catch_up();
}

AppUser::~AppUser() = default;

Json AppUser::report() const {
  return Json::parse(QJsonDocument::fromVariant(app_->report()).toJson().toStdString());
}

Json AppUser::find(const char* member, std::string_view value) const {
  const Json all = report();
  return first_with(
      all.value("dialog", Json::array({all.at("view"), all.value("notices", Json())})), member,
      value);
}

Json AppUser::control_or_null(std::string_view name) const {
  const Json keyed = find("key", name);
  return keyed.is_null() ? find("label", name) : keyed;
}

bool AppUser::offers(std::string_view name) const {
  const Json found = control_or_null(name);
  return !found.is_null() && !found.contains("isDisabled");
}

Json AppUser::control(std::string_view name) const {
  if (!offers(name)) throw std::runtime_error("No '" + std::string(name) + "' in " + text());
  return control_or_null(name);
}

void AppUser::press(std::string_view name, const std::string& value) const {
  const auto act = [&](const Json& found, const std::string& given) {
    app_->act(QString::fromStdString(found.at("key")), QString::fromStdString(given));
    app_->catch_up();
  };
  if (!offers(name) && offers("more")) act(control("more"), "");
  act(control(name), value);
}

void AppUser::pick(std::string_view name, std::string_view option) const {
  const Json options = control(name).at("options");
  for (std::size_t index = 0; index < options.size(); ++index) {
    if (options[index].value("label", "") == option) return press(name, std::to_string(index));
  }
  throw std::runtime_error("No '" + std::string(option) + "' in " + dump(options));
}

void AppUser::go(const std::string& wanted) const {
  while (!route().empty()) {
    press(view().at("back").at("key").get<std::string>());
    if (offers("confirm")) press("confirm");
  }
  if (wanted.empty()) return;
  if (!offers("go:" + wanted)) press("go:#friend");
  if (route() != wanted) press("go:" + wanted);
}

void AppUser::play(const std::string& cell) const {
  wait_until([&] { return view().value("board", Json()).contains("mover"); });
  press("board", cell);
  wait_until([&] { return !view().at("board").contains("pending"); });
}

void AppUser::choose_file(std::string_view name, const std::string& path) const {
  const Json button = control(name);
  if (button.at("kind") == "file") {
    app_->choose_file(QString::fromStdString(button.at("key")), "Import");
  } else {
    press(name);
  }
  QLineEdit& field = file_name_field();
  field.setText(QString::fromStdString(path));
  QTest::keyClick(&field, Qt::Key_Return);
  QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  app_->catch_up();
}

QLineEdit& AppUser::file_name_field() const {
  auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
  if (dialog == nullptr) throw std::runtime_error("No file dialog is open over " + text());
  auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
  dialog->activateWindow();
  field->setFocus();
  wait_until([&] { return field->hasFocus(); });
  return *field;
}

bool AppUser::asks_to_close() const {
  app_->request_close();
  app_->catch_up();
  return may_close_;
}

void AppUser::wait_for(std::string_view part_of_text) const {
  wait_until([&] { return (text() + heard_).find(part_of_text) != std::string::npos; });
}

void AppUser::wait_until(const std::function<bool()>& condition) const {
  if (!QTest::qWaitFor(condition, 60'000))
    throw std::runtime_error("Waited in vain, at " + text() + '\n' + heard_);
}

}  // namespace noughts::test
