#pragma once

#include <QStringList>
#include <QTimer>

#include <QtQml/qqmlregistration.h>

#include "desktop/host.hpp"
#include "online/client/remote_table.hpp"

namespace noughts::desktop {

/// What changes in an online game by time alone. It wakes only while something counts down.
class Countdowns : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("An online match has one")
  /// These two hold X's, then O's. Without a clock the texts are empty.
  Q_PROPERTY(QStringList clocks READ clocks NOTIFY changed)
  Q_PROPERTY(QList<bool> low READ low NOTIFY changed)
  /// 0 for X and 1 for O; -1 for neither.
  Q_PROPERTY(int running READ running NOTIFY changed)
  /// When the win may be claimed from an opponent who is away, or nothing.
  Q_PROPERTY(QString claim READ claim NOTIFY changed)

 public:
  explicit Countdowns(Host& host);

  /// Call whenever the table has changed, and with null before it is destroyed.
  void follow(const client::RemoteTable* table);

  QStringList clocks() const { return shown_.clocks; }
  QList<bool> low() const { return shown_.low; }
  int running() const { return shown_.running; }
  QString claim() const { return shown_.claim; }

 Q_SIGNALS:
  void changed();

 private:
  struct Reading {
    QStringList clocks{"", ""};
    QList<bool> low{false, false};
    int running = -1;
    QString claim;

    bool operator==(const Reading&) const = default;
  };

  Reading read() const;
  void tick();

  Host* host_;
  const client::RemoteTable* table_ = nullptr;
  Reading shown_;
  QTimer timer_;
};

}  // namespace noughts::desktop
