#include "desktop/app.hpp"

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>
#include <QLibraryInfo>
#include <QQmlEngine>

namespace noughts::desktop {
namespace {

/// Answers `qsTr` from the catalogue that the terminal uses.
class CatalogueTranslator final : public QTranslator {
 public:
  explicit CatalogueTranslator(const Host& host) : host_(&host) {}

  bool isEmpty() const override { return false; }

  QString translate(const char* /*context*/, const char* text, const char* /*comment*/,
                    int /*count*/) const override {
    const char* found = host_->language().find(Message{.pattern = text});
    return found != nullptr ? QString::fromUtf8(found) : QString();
  }

 private:
  const Host* host_;
};

}  // namespace

App::App(QObject* parent)
    : QObject(parent), translator_(std::make_unique<CatalogueTranslator>(host_)) {
  QCoreApplication::installTranslator(translator_.get());
  translate_qt();

  connect(&data_transfer_, &DataTransferView::imported, &preferences_, &Preferences::changed);
  connect(&host_, &Host::notices_changed, this, &App::notice_changed);
  connect(&host_, &Host::language_changed, this, [this] {
    translate_qt();
    qmlEngine(this)->retranslate();
    Q_EMIT notice_changed();
  });
}

void App::translate_qt() {
  QCoreApplication::removeTranslator(&qt_translator_);
  const QString file = "qtbase_" + QString::fromStdString(host_.language().code());
  if (qt_translator_.load(file, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
    QCoreApplication::installTranslator(&qt_translator_);
  }
}

void App::alert(QQuickItem* item) {
  QAccessibleEvent event(item, QAccessible::Alert);
  QAccessible::updateAccessibility(&event);
}

void App::copy(const QString& text) { QGuiApplication::clipboard()->setText(text); }

}  // namespace noughts::desktop
