import QtQuick
import Noughts

// Text that keeps to its place: it shrinks before it is cut short.
Label {
    wrapMode: Text.NoWrap
    elide: Text.ElideRight
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: Math.min(font.pixelSize, Math.max(Theme.units(0.75), font.pixelSize * 0.7))
    verticalAlignment: Text.AlignVCenter
}
