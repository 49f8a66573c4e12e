import QtQuick
import QtQuick.Layouts
import Noughts

// One player in the game's panel. `side` is 0 for X and 1 for O.
Rectangle {
    id: player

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
            objectName: player.side === 0 ? "xPiece" : "oPiece"
            isX: player.side === 0
            looksHuman: isX === player.game.xLooksHuman
        }

        Column {
            Layout.fillWidth: true

            Label {
                width: parent.width
                text: player.card.name
                strong: true
                font.pixelSize: 15
                wrapMode: Text.NoWrap
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 11
                elide: Text.ElideRight
            }

            Caption {
                width: parent.width
                text: player.card.caption
                wrapMode: Text.NoWrap
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 11
                elide: Text.ElideRight
            }
        }

        Label {
            text: player.card.seriesPoints
            strong: true
            font.pixelSize: 22
        }

        ClockFace {
            side: player.side
            card: player.card
        }
    }
}
