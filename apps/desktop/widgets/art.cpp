#include "desktop/widgets/art.hpp"

#include <QCache>
#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace noughts::desktop {
namespace {

QByteArray svg_named(const QString& name) {
  if (name.startsWith('<')) return name.toUtf8();
  QFile file(":/art/" + name + ".svg");
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void draw(QPainter& painter, const QString& name, const QColor& colour, const QRectF& area) {
  QByteArray svg = svg_named(name);
  if (svg.isEmpty()) return;
  QSvgRenderer(svg.replace("currentColor", colour.name().toLatin1())).render(&painter, area);
}

}  // namespace

QImage render_art(const QString& name, const QColor& colour, int pixels) {
  constexpr int cached_pixels = 4'000'000;
  static thread_local QCache<QString, QImage> cache(cached_pixels);
  const QString key = name + colour.name() + ' ' + QString::number(pixels);
  if (const QImage* known = cache.object(key)) return *known;

  QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::transparent);
  {
    QPainter painter(&image);
    draw(painter, name, colour, image.rect());
  }
  cache.insert(key, new QImage(image), qsizetype{pixels} * pixels);
  return image;
}

Art::Art(QQuickItem* parent) : QQuickPaintedItem(parent) {
  connect(this, &Art::restyled, this, [this] { update(); });
}

void Art::paint(QPainter* painter) {
  // A menu has two dozen stars, and each would be parsed and drawn anew.
  const qreal scale = painter->deviceTransform().m11();
  if (width() != height()) return draw(*painter, name_, colour_, boundingRect());
  painter->drawImage(boundingRect(), render_art(name_, colour_, qRound(width() * scale)));
}

}  // namespace noughts::desktop
