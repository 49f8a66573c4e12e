import QtQuick
import Noughts

// The ground of a card or a button: a face that stands on a lip.
Rectangle {
    id: surface

    property color face: Theme.card
    property color rim: color
    property int rimWidth: 1
    property bool isSunk: false

    color: Theme.edge
    radius: Theme.cardRadius

    Rectangle {
        anchors { fill: parent; topMargin: 0; bottomMargin: surface.isSunk ? 0 : Theme.lip }
        radius: surface.radius
        color: surface.face
        border { width: surface.rimWidth; color: surface.rim }
    }
}
