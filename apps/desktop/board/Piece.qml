import QtQuick
import Noughts

Item {
    id: piece

    required property bool isX
    property bool looksHuman: isX

    implicitWidth: 36
    implicitHeight: implicitWidth
    Accessible.role: Accessible.Graphic
    Accessible.name: isX ? "X" : "O"

    // A filled cell needs its lines, or a black one would be lost on a dark panel.
    Rectangle {
        anchors { fill: art; margins: -1 }
        visible: art.name === "fill"
        color: Theme.lines
    }

    Art {
        id: art

        anchors { fill: parent; margins: name === "fill" ? Math.round(parent.width / 8) : 0 }
        name: Theme.art(piece.isX, piece.looksHuman)
        colour: Theme.colour(piece.isX, piece.looksHuman)
    }
}
