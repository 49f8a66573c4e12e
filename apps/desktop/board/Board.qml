pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// A board in the theme's look, with its animations and its cells' names for screen readers.
BoardItem {
    id: board

    property bool showsCoordinates: true
    property color ground: Theme.background

    style: BoardStyle {
        id: look

        background: board.ground
        lines: Theme.lines
        playable: Theme.playable
        marker: Theme.marker
        focus: Theme.focus
        advice: Theme.advice
        mistake: Theme.alarm
        labels: Theme.softInk
        xArt: Theme.art(true, board.source.xLooksHuman)
        oArt: Theme.art(false, !board.source.xLooksHuman)
        xColour: Theme.colour(true, board.source.xLooksHuman)
        oColour: Theme.colour(false, !board.source.xLooksHuman)
        coordinates: board.showsCoordinates
    }

    Connections {
        function onMoved() {
            if (Theme.animated)
                arrival.restart();
        }

        target: board.source
    }

    ParallelAnimation {
        id: arrival

        NumberAnimation {
            target: look
            property: "landing"
            from: 0
            to: 1
            duration: 160
            easing.type: Easing.OutBack
        }

        NumberAnimation {
            target: look
            property: "striking"
            from: 0.1
            to: 1
            duration: 300
            easing.type: Easing.OutCubic
        }
    }

    Item {
        id: cells

        x: board.namedArea.x
        y: board.namedArea.y
        width: board.namedArea.width
        height: board.namedArea.height

        Repeater {
            model: board.enabled ? board.namedCells.width * board.namedCells.height : 0

            Item {
                required property int index
                readonly property int across: index % board.namedCells.width
                readonly property int down: Math.floor(index / board.namedCells.width)

                x: across * width
                y: down * height
                width: cells.width / board.namedCells.width
                height: width
                Accessible.role: Accessible.Cell
                Accessible.name: board.cellNames[index] ?? ""
                Accessible.onPressAction: board.chosen(Qt.point(board.namedCells.x + across, board.namedCells.y + board.namedCells.height - 1 - down))
            }
        }
    }
}
