#include "desktop/host/system/file_dialog.hpp"

#include <QApplication>
#include <QFileDialog>
#include <QFileInfo>
#include <QWindow>

namespace noughts::desktop {

FileDialog::FileDialog() = default;

FileDialog::~FileDialog() = default;

void FileDialog::ask_for_existing(const QString& title, Chosen chosen) {
  if (!prepare(title, {}, std::move(chosen))) return;
  dialog_->setFileMode(QFileDialog::ExistingFile);
  show();
}

void FileDialog::ask_for_new(const QString& title, const QString& name, Chosen chosen) {
  const QString ending = QFileInfo(name).suffix();
  if (!prepare(title, "*." + ending + ";;", std::move(chosen))) return;
  dialog_->setAcceptMode(QFileDialog::AcceptSave);
  dialog_->setDefaultSuffix(ending);
  dialog_->selectFile(name);
  show();
}

bool FileDialog::prepare(const QString& title, const QString& filters, Chosen chosen) {
  if (dialog_) return false;
  const QString start = QFileInfo(folder_).isDir() ? folder_ : QDir::homePath();
  dialog_ = std::make_unique<QFileDialog>(nullptr, title, start,
                                          filters + QFileDialog::tr("All Files (*)"));
  QObject::connect(dialog_.get(), &QDialog::finished, dialog_.get(),
                   [this, chosen = std::move(chosen)](int result) {
                     const QString path = dialog_->selectedFiles().value(0);
                     // Its list of completions is a window of its own, which only goes with it.
                     dialog_.release()->deleteLater();
                     if (result != QDialog::Accepted || path.isEmpty()) return;
                     folder_ = QFileInfo(path).absolutePath();
                     chosen(path);
                   });
  return true;
}

void FileDialog::show() {
  dialog_->setModal(true);
  dialog_->winId();  // creates the window that can be given a parent
  dialog_->windowHandle()->setTransientParent(QGuiApplication::focusWindow());
  dialog_->show();
}

}  // namespace noughts::desktop
