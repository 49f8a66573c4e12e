#pragma once

#include <QString>
#include <functional>
#include <memory>

class QFileDialog;

namespace noughts::desktop {

/// The desktop's file dialog, or else that of Qt Widgets. Qt Quick 6.4's own would replace a file
/// without asking. It returns at once, and calls `chosen` with the path unless it is cancelled.
class FileDialog {
 public:
  using Chosen = std::function<void(const QString& path)>;

  FileDialog();
  ~FileDialog();

  /// Where it opens: where a file was last chosen.
  const QString& folder() const { return folder_; }
  void set_folder(const QString& folder) { folder_ = folder; }

  void ask_for_existing(const QString& title, Chosen chosen);
  void ask_for_new(const QString& title, const QString& name, Chosen chosen);

 private:
  /// False if it is open already.
  bool prepare(const QString& title, const QString& filters, Chosen chosen);
  void show();

  QString folder_;
  std::unique_ptr<QFileDialog> dialog_;
};

}  // namespace noughts::desktop
