#pragma once

#include <QtQml/qqmlregistration.h>

#include "desktop/host.hpp"
#include "screens/data_card.hpp"

namespace noughts::desktop {

/// All of a player's data as one file, out and in.
class DataTransferView : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  Q_PROPERTY(QString title READ title NOTIFY changed)
  Q_PROPERTY(QString explanation READ explanation NOTIFY changed)
  Q_PROPERTY(QString exportLabel READ export_label NOTIFY changed)
  Q_PROPERTY(QString importLabel READ import_label NOTIFY changed)
  Q_PROPERTY(QString fileName READ file_name CONSTANT)

 public:
  explicit DataTransferView(Host& host);

  QString title() const { return host_->words(card_.title); }
  QString explanation() const { return host_->words(card_.explanation); }
  QString export_label() const { return host_->words(card_.export_label); }
  QString import_label() const { return host_->words(card_.import_label); }
  static QString file_name() { return DataCard::file_name; }

  Q_INVOKABLE void export_file(const QUrl& file);
  Q_INVOKABLE void import_file(const QUrl& file);

 Q_SIGNALS:
  void changed();
  /// The theme or the language may have changed.
  void imported();

 private:
  Host* host_;
  DataCard card_;
};

}  // namespace noughts::desktop
