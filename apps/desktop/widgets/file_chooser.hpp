#pragma once

#include <QQuickItem>
#include <QUrl>
#include <memory>

class QFileDialog;

namespace noughts::desktop {

/// The desktop's file dialog, or else that of Qt Widgets. Qt Quick 6.4's own would replace a file
/// without asking.
class FileChooser : public QQuickItem {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
  /// Such as "Games (*.sgf)". All files are offered too.
  Q_PROPERTY(QString filter MEMBER filter_ NOTIFY changed)
  /// The name to suggest for a new file. Without one, the file must exist.
  Q_PROPERTY(QString newName MEMBER new_name_ NOTIFY changed)

 public:
  explicit FileChooser(QQuickItem* parent = nullptr);
  ~FileChooser() override;

  Q_INVOKABLE void open();

 Q_SIGNALS:
  void chosen(const QUrl& file);
  void changed();

 private:
  QString title_;
  QString filter_;
  QString new_name_;
  std::unique_ptr<QFileDialog> dialog_;
};

}  // namespace noughts::desktop
