import QtQuick
import Noughts

// A bar of progress.
Rectangle {
    property int percent: 0

    implicitHeight: Theme.units(0.5)
    radius: height / 2
    color: Theme.wash(Theme.edge, Theme.isDark ? 0.6 : 1)

    Rectangle {
        width: Math.max(height, parent.width * parent.percent / 100)
        height: parent.height
        visible: parent.percent > 0
        radius: parent.radius
        color: Theme.advice
    }
}
