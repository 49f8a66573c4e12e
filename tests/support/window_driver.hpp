#pragma once

#include <QColor>
#include <QImage>
#include <QRect>
#include <QStringList>
#include <functional>
#include <memory>
#include <string_view>

#include "support/helpers.hpp"

class QQmlApplicationEngine;
class QQuickItem;
class QQuickWindow;

namespace noughts::desktop {
class App;
class BoardItem;
}  // namespace noughts::desktop

namespace noughts::test {

/// Nothing if it has none.
QString accessible_name(QQuickItem* item);

/// Works the app's real window by mouse and keyboard. It finds things by their accessible names, as
/// a screen reader would, so whatever it can use has one. What it cannot find, it throws for.
class WindowDriver {
 public:
  explicit WindowDriver(const std::filesystem::path& home);
  WindowDriver(const WindowDriver&) = delete;
  WindowDriver& operator=(const WindowDriver&) = delete;
  ~WindowDriver();

  QQuickWindow& window() const { return *window_; }
  desktop::App& app() const;
  desktop::BoardItem& board() const;

  /// "Group/Name" looks for Name inside Group, and "=key" for the control with that key in any
  /// language. A dialog hides all that is behind it.
  QQuickItem& item(const QString& name) const;
  bool has(const QString& name) const { return find(name) != nullptr; }
  QList<QQuickItem*> shown() const;
  /// The accessible names of everything that shows, a line each.
  std::string text() const;
  std::string focused() const;
  bool is_selected(const QString& name) const;

  /// Each waits until the computer has answered and the window is drawn.
  void click(const QString& name) const;
  void click_each(const QStringList& names) const;
  /// As slow as a hand: what the first half brings about is drawn before the second.
  void click_twice(QPoint point) const;
  void click_cells(std::string_view cells) const;
  void press(const char* keys) const;
  void type(const QString& text) const;
  /// Replaces what the field holds.
  void fill(const QString& field, const QString& text) const;
  /// In the file dialog that is open.
  void choose_file(const std::string& path) const;
  void resize(QSize size) const;
  void hover(QPoint point) const;
  void settle() const;
  /// The same, but a computer may still be thinking.
  void catch_up() const;
  /// For what a server has yet to say.
  void wait_for(const std::string& part_of_text) const;
  static void wait_until(const std::function<bool()>& condition);

  QRect rect_of(const QString& name) const;
  /// Scrolls it into sight first.
  QPoint centre_of(const QString& name) const;
  /// `across` and `down` are fractions of the cell.
  QPoint point_in(std::string_view name, double across = 0.5, double down = 0.5) const;
  QImage picture() const;
  std::string colour_at(QPoint point) const {
    return picture().pixelColor(point).name().toStdString();
  }

  /// What Qt has warned of since the last call, such as errors in QML.
  static std::string take_warnings();

 private:
  QQuickItem* find(const QString& name) const;

  std::unique_ptr<desktop::App> app_;
  std::unique_ptr<QQmlApplicationEngine> engine_;
  QQuickWindow* window_ = nullptr;
};

}  // namespace noughts::test
