import QtQuick
import Noughts

Rectangle {
    implicitWidth: Theme.units(1.3)
    implicitHeight: implicitWidth
    radius: width / 2
    color: Theme.advice

    Art {
        anchors { fill: parent; margins: Math.round(parent.width / 6) }
        name: "tick"
        colour: Theme.card
    }
}
