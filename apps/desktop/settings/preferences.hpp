#pragma once

#include <QColor>
#include <QSize>
#include <vector>

#include <QtQml/qqmlregistration.h>

#include "desktop/host.hpp"

namespace noughts::desktop {

/// The settings that the window shows. Each is kept as soon as it changes.
class Preferences : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  /// An index into Classic, Forest and High Contrast.
  Q_PROPERTY(int theme READ theme WRITE set_theme NOTIFY changed)
  Q_PROPERTY(QColor xColour READ x_colour WRITE set_x_colour NOTIFY changed)
  Q_PROPERTY(QColor oColour READ o_colour WRITE set_o_colour NOTIFY changed)
  Q_PROPERTY(bool animated READ animated WRITE set_animated NOTIFY changed)
  Q_PROPERTY(QSize windowSize READ window_size WRITE set_window_size NOTIFY changed)
  Q_PROPERTY(QStringList languages READ languages CONSTANT)
  Q_PROPERTY(int language READ language WRITE set_language NOTIFY changed)

 public:
  explicit Preferences(Host& host) : host_(&host) {}

  int theme() const;
  void set_theme(int index);
  QColor x_colour() const { return colour("x_colour", "#d92d36"); }
  void set_x_colour(const QColor& colour) { keep("x_colour", colour.name()); }
  QColor o_colour() const { return colour("o_colour", "#1f66d6"); }
  void set_o_colour(const QColor& colour) { keep("o_colour", colour.name()); }
  bool animated() const { return setting("animation") != "false"; }
  void set_animated(bool on) { keep("animation", on ? "true" : "false"); }
  QSize window_size() const;
  void set_window_size(QSize size);
  QStringList languages() const;
  int language() const;
  void set_language(int index);

 Q_SIGNALS:
  void changed();

 private:
  QString setting(const char* key) const { return QString::fromStdString(host_->setting(key)); }
  QColor colour(const char* key, const char* otherwise) const;
  void keep(const char* key, const QString& value);

  Host* host_;
  std::vector<Language> languages_ = Language::available(host_->folders());
};

}  // namespace noughts::desktop
