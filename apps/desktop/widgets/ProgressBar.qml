import QtQuick
import Noughts

Rectangle {
    id: bar

    // From 0 to 1.
    required property real share

    implicitHeight: 8
    radius: height / 2
    color: Theme.background

    Rectangle {
        width: bar.width * bar.share
        height: bar.height
        radius: bar.radius
        color: Theme.advice
    }
}
