import QtQuick
import Noughts

// A report's Drawing or Face, as a square in the middle of whatever room it gets.
Item {
    id: portrait

    property var picture
    property var face
    property int side: Theme.units(3)
    readonly property int shown: Math.min(side, width)

    implicitWidth: side
    implicitHeight: shown
    visible: Boolean(picture ?? face)

    Rectangle {
        anchors.centerIn: parent
        width: portrait.shown
        height: width
        radius: width / 2
        color: portrait.face?.tint ?? "transparent"

        Art {
            anchors { fill: parent; margins: portrait.face?.tint ? Math.round(parent.width * 0.08) : 0 }
            visible: Boolean(portrait.face)
            name: portrait.face ? "faces/" + portrait.face.art : ""
        }

        DrawingItem {
            anchors.fill: parent
            visible: Boolean(portrait.picture)
            drawing: portrait.picture ?? ({})
            look: portrait.picture ? Theme.look : ({})
        }
    }
}
