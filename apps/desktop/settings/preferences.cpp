#include "desktop/settings/preferences.hpp"

#include <algorithm>

namespace noughts::desktop {
namespace {

QStringList theme_names() { return {"classic", "forest", "high-contrast"}; }

}  // namespace

int Preferences::theme() const {
  return std::max(0, static_cast<int>(theme_names().indexOf(setting("theme"))));
}

void Preferences::set_theme(int index) { keep("theme", theme_names().value(index)); }

QSize Preferences::window_size() const {
  const QStringList sides = setting("window").split('x');
  const QSize kept(sides.value(0).toInt(), sides.value(1).toInt());
  return kept.isEmpty() ? QSize(960, 680) : kept;
}

void Preferences::set_window_size(QSize size) {
  keep("window", QString("%1x%2").arg(size.width()).arg(size.height()));
}

QStringList Preferences::languages() const {
  QStringList names;
  for (const Language& one : languages_) names << QString::fromStdString(one.name());
  return names;
}

int Preferences::language() const {
  const auto found = std::ranges::find(languages_, host_->language().code(), &Language::code);
  return static_cast<int>(found - languages_.begin());
}

void Preferences::set_language(int index) {
  host_->set_language(languages_.at(static_cast<std::size_t>(index)));
  Q_EMIT changed();
}

QColor Preferences::colour(const char* key, const char* otherwise) const {
  const QColor kept(setting(key));
  return kept.isValid() ? kept : QColor(otherwise);
}

void Preferences::keep(const char* key, const QString& value) {
  host_->keep(key, value.toStdString());
  Q_EMIT changed();
}

}  // namespace noughts::desktop
