#include "desktop/widgets/file_chooser.hpp"

#include <QFileDialog>
#include <QFileInfo>
#include <QQuickWindow>

namespace noughts::desktop {

FileChooser::FileChooser(QQuickItem* parent) : QQuickItem(parent) {
  setVisible(false);  // or a layout would make room for it
}

FileChooser::~FileChooser() = default;

void FileChooser::open() {
  const QString filters = filter_ + ";;" + QFileDialog::tr("All Files (*)");
  dialog_ = std::make_unique<QFileDialog>(nullptr, title_, QDir::homePath(), filters);
  if (new_name_.isEmpty()) {
    dialog_->setFileMode(QFileDialog::ExistingFile);
  } else {
    dialog_->setAcceptMode(QFileDialog::AcceptSave);
    dialog_->setDefaultSuffix(QFileInfo(new_name_).suffix());
    dialog_->selectFile(new_name_);
  }
  connect(dialog_.get(), &QFileDialog::accepted, this,
          [this] { Q_EMIT chosen(dialog_->selectedUrls().value(0)); });
  dialog_->setModal(true);
  dialog_->winId();  // creates the window that can be given a parent
  dialog_->windowHandle()->setTransientParent(window());
  dialog_->show();
}

}  // namespace noughts::desktop
