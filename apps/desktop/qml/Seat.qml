import QtQuick
import QtQuick.Layouts
import Noughts

// One player in the game's panel. `side` is 0 for X and 1 for O.
Rectangle {
    id: seat

    required property int side
    readonly property bool toMove: App.match.turn === side
    readonly property bool hasWon: App.match.winner === side
    readonly property string standing: hasWon ? qsTr("winner") : toMove ? qsTr("to move") : ""

    height: 54
    radius: 12
    color: toMove || hasWon ? Theme.background : "transparent"
    border { width: toMove || hasWon ? 2 : 0; color: hasWon ? Theme.marker : Theme.accent }

    RowLayout {
        anchors { fill: parent; leftMargin: 8; rightMargin: 12 }
        spacing: 8

        Piece {
            objectName: seat.side === 0 ? "xPiece" : "oPiece"
            isX: seat.side === 0
            looksHuman: isX === App.match.xLooksHuman
        }

        Column {
            Layout.fillWidth: true

            Label {
                width: parent.width
                text: App.match.names[seat.side]
                strong: true
                font.pixelSize: 15
                wrapMode: Text.NoWrap
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 11
                elide: Text.ElideRight
            }

            Caption {
                text: (seat.side === 0 ? "X" : "O") + (seat.standing === "" ? "" : " · " + seat.standing)
            }
        }

        Label {
            text: App.match.seriesPoints[seat.side]
            strong: true
            font.pixelSize: 22
        }
    }
}
