import QtQuick
import QtQuick.Layouts
import Noughts

// One player in the game's panel. `side` is 0 for X and 1 for O.
Rectangle {
    id: seat

    required property GameView game
    required property int side
    // Said of the player after their mark.
    property string note
    default property alias trailing: row.data
    readonly property bool toMove: game.turn === side
    readonly property bool hasWon: game.winner === side
    readonly property string standing: hasWon ? qsTr("winner") : toMove ? qsTr("to move") : ""

    function appended(part: string): string {
        return part === "" ? "" : " · " + part;
    }

    height: 54
    radius: 12
    color: toMove || hasWon ? Theme.background : "transparent"
    border { width: toMove || hasWon ? 2 : 0; color: hasWon ? Theme.marker : Theme.accent }

    RowLayout {
        id: row

        anchors { fill: parent; leftMargin: 8; rightMargin: 12 }
        spacing: 8

        Piece {
            objectName: seat.side === 0 ? "xPiece" : "oPiece"
            isX: seat.side === 0
            looksHuman: isX === seat.game.xLooksHuman
        }

        Column {
            Layout.fillWidth: true

            Label {
                width: parent.width
                text: seat.game.names[seat.side]
                strong: true
                font.pixelSize: 15
                wrapMode: Text.NoWrap
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 11
                elide: Text.ElideRight
            }

            Caption {
                width: parent.width
                text: (seat.side === 0 ? "X" : "O") + seat.appended(seat.note) + seat.appended(seat.standing)
                wrapMode: Text.NoWrap
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 11
                elide: Text.ElideRight
            }
        }

        Label {
            text: seat.game.seriesPoints[seat.side]
            strong: true
            font.pixelSize: 22
        }
    }
}
