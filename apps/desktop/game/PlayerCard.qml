import QtQuick
import QtQuick.Layouts
import Noughts

// One player in the game's panel. `side` is 0 for X and 1 for O.
Rectangle {
    id: seat

    required property GameView game
    required property int side
    readonly property var card: game.screen.cards[side]

    height: 54
    radius: 12
    color: card.toMove || card.hasWon ? Theme.background : "transparent"
    border { width: card.toMove || card.hasWon ? 2 : 0; color: card.hasWon ? Theme.marker : Theme.accent }

    RowLayout {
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
                text: seat.card.name
                strong: true
                font.pixelSize: 15
                wrapMode: Text.NoWrap
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 11
                elide: Text.ElideRight
            }

            Caption {
                width: parent.width
                text: seat.card.caption
                wrapMode: Text.NoWrap
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 11
                elide: Text.ElideRight
            }
        }

        Label {
            text: seat.card.seriesPoints
            strong: true
            font.pixelSize: 22
        }

        ClockFace {
            side: seat.side
            card: seat.card
        }
    }
}
