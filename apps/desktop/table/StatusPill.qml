import QtQuick
import Noughts

// Whose turn it is, in that player's colour. It stands over `middle`, between `least` and `most`.
Rectangle {
    id: pill

    property alias text: words.text
    property var piece
    property real middle
    property real least
    property real most
    readonly property int padding: Theme.units(piece ? 1.3 : 0.9)

    objectName: "status"
    x: Math.round(Math.max(least, Math.min(middle - width / 2, most - width)))
    width: Math.min(Math.ceil(natural.advanceWidth) + 2 * padding + 2, most - least)
    radius: height / 2
    color: piece?.colour ?? Theme.card
    border { width: 1; color: piece && piece.art !== "white" && piece.art !== "black" ? color : Theme.cellEdge }

    TextMetrics {
        id: natural

        font: words.font
        text: words.text
    }

    FittedText {
        id: words

        anchors { fill: parent; leftMargin: pill.padding; rightMargin: pill.padding }
        color: pill.piece?.ink ?? Theme.ink
        font.pixelSize: pill.height < Theme.units(2.4) ? Theme.units(1.1) : Theme.largeText
        horizontalAlignment: Text.AlignHCenter
    }
}
