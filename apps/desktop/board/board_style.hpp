#pragma once

#include <QColor>
#include <QObject>

#include <QtQml/qqmlregistration.h>

namespace noughts::desktop {

/// How a board looks, as the theme sets it.
class BoardStyle : public QObject {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(QColor background MEMBER background NOTIFY changed)
  Q_PROPERTY(QColor lines MEMBER lines NOTIFY changed)
  Q_PROPERTY(QColor playable MEMBER playable NOTIFY changed)
  Q_PROPERTY(QColor marker MEMBER marker NOTIFY changed)
  Q_PROPERTY(QColor focus MEMBER focus NOTIFY changed)
  Q_PROPERTY(QColor advice MEMBER advice NOTIFY changed)
  Q_PROPERTY(QColor mistake MEMBER mistake NOTIFY changed)
  Q_PROPERTY(QColor labels MEMBER labels NOTIFY changed)
  Q_PROPERTY(QString xArt MEMBER x_art NOTIFY changed)
  Q_PROPERTY(QString oArt MEMBER o_art NOTIFY changed)
  Q_PROPERTY(QColor xColour MEMBER x_colour NOTIFY changed)
  Q_PROPERTY(QColor oColour MEMBER o_colour NOTIFY changed)
  Q_PROPERTY(bool coordinates MEMBER coordinates NOTIFY changed)
  /// From 0 to 1, as the last piece lands and as the winning line is drawn.
  Q_PROPERTY(double landing MEMBER landing NOTIFY changed)
  Q_PROPERTY(double striking MEMBER striking NOTIFY changed)

 public:
  QColor background;
  QColor lines;
  QColor playable;  ///< Behind the small boards that may be played.
  QColor marker;    ///< The last move and the winning line.
  QColor focus;
  QColor advice;
  QColor mistake;
  QColor labels;
  QString x_art;
  QString o_art;
  QColor x_colour;
  QColor o_colour;
  bool coordinates = true;
  double landing = 1;
  double striking = 1;

 Q_SIGNALS:
  void changed();
};

}  // namespace noughts::desktop
