import QtQuick
import Noughts

// One part of a table, in its place.
Lazy {
    required property rect place

    x: place.x
    y: place.y
    width: place.width
    height: place.height
}
