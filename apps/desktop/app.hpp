#pragma once

#include <QQuickItem>
#include <QSize>
#include <QTranslator>
#include <QVariantMap>
#include <cstdint>

#include "desktop/host/core_thread.hpp"
#include "desktop/host/sound/speaker.hpp"
#include "desktop/host/system/file_dialog.hpp"

namespace noughts::desktop {

/// All that QML reaches of the core: acts go in, and reports come out a moment later.
/// apps/web/bridge/protocol.js says what a report holds.
class App : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_SINGLETON
  Q_PROPERTY(QVariantMap report READ report NOTIFY reported)
  /// The key of the control that brought the report about, or nothing.
  Q_PROPERTY(QString pressed READ pressed NOTIFY reported)
  /// Those that the report does not answer yet. While there are any, a field is ahead of it.
  Q_PROPERTY(int actsUnderWay READ acts_under_way NOTIFY acts_changed)
  Q_PROPERTY(QSize windowSize READ window_size WRITE set_window_size NOTIFY window_size_changed)

 public:
  /// Starts the core. All its lots and its computers' moves follow from the `seed`.
  explicit App(std::uint64_t seed);

  /// Makes this the `App` of that engine's QML. It must outlive the engine.
  void serve(QQmlEngine& engine);
  /// For the engine. It waits for the first report.
  static App* create(QQmlEngine* engine, QJSEngine* /*the same*/);

  const QVariantMap& report() const { return report_; }
  const QString& pressed() const { return pressed_; }
  int acts_under_way() const { return acts_under_way_; }
  QSize window_size() const { return window_size_; }
  void set_window_size(QSize size);

  /// Changes a setting, whichever screen is shown.
  void keep(const QString& key, const QString& value) { core_.keep(key, value); }
  /// Blocks until the core has answered all that was sent.
  void catch_up() { core_.catch_up(); }
  /// Whether an act, thinking or a pause has yet to bring a report.
  bool is_busy() const { return acts_under_way_ > 0 || has_errands_; }

  Q_INVOKABLE void act(const QString& key, const QString& value = {});
  /// For a block of the kind "file".
  Q_INVOKABLE void choose_file(const QString& key, const QString& title);
  Q_INVOKABLE void describe(const QStringList& cells);
  Q_INVOKABLE void note_hidden(bool is_hidden) { core_.note_hidden(is_hidden); }
  /// Answered by `may_close`, or by a dialog in the report that may lead to it.
  Q_INVOKABLE void request_close() { core_.ask_to_close(); }
  /// Asks a screen reader to say the item's accessible name now.
  Q_INVOKABLE static void alert(QQuickItem* item);
  /// To the clipboard.
  Q_INVOKABLE static void copy(const QString& text);

 Q_SIGNALS:
  void reported();
  void acts_changed();
  void window_size_changed();
  /// What a screen reader says of each cell. There are no words if the board has gone.
  void described(const QStringList& cells, const QStringList& words);
  void may_close();
  /// These four follow the report that they belong to.
  void announced(const QString& text);
  void celebrated();
  void problem_shown();
  /// An online game wants the player's attention.
  void beckoned();

 private:
  std::int64_t visit() const { return report_["visit"].toLongLong(); }
  void count_act();
  void take(const Delivery& delivery);
  void carry_out(const QVariantMap& effect);
  void download(const QString& name, const QByteArray& contents);
  void follow_language(const Language& language);

  QVariantMap report_;
  QString pressed_;
  int acts_under_way_ = 0;
  bool has_errands_ = false;
  QSize window_size_{1200, 720};
  Language language_;
  QTranslator qt_translator_;  ///< For the file dialog.
  FileDialog file_dialog_;
  Speaker speaker_;
  AppearanceWatch appearance_;
  CoreThread core_;
};

}  // namespace noughts::desktop
