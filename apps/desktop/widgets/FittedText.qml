import QtQuick
import Noughts

// Text that keeps to a box of fixed size: it wraps and shrinks before it is cut short.
Label {
    fontSizeMode: Text.Fit
    minimumPixelSize: Theme.units(0.7)
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
}
