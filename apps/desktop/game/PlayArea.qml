import QtQuick
import QtQuick.Layouts
import Noughts

// The board of a game in progress, and beneath it how the game stands.
ColumnLayout {
    id: area

    required property GameView game
    required property Page page
    readonly property alias board: board
    // What is offered once the game is over, and the button that then takes the focus.
    default property alias endButtons: buttons.data
    property Item suggested
    readonly property bool ended: game.screen.ended

    spacing: 8

    PlayBoard {
        id: board

        Layout.fillWidth: true
        Layout.fillHeight: true
        game: area.game
        focus: true
    }

    // Of one height whatever it says, so that the board never jumps.
    RowLayout {
        Layout.fillHeight: false
        Layout.preferredHeight: 88
        spacing: 8

        Column {
            Layout.fillWidth: true

            Label {
                width: parent.width
                text: area.game.screen.status
                strong: true
                font.pixelSize: 18
                maximumLineCount: 2
                elide: Text.ElideRight
            }

            Caption {
                width: parent.width
                height: 78 - y
                text: area.game.news !== "" ? area.game.news : board.zoomable ? area.game.screen.goal : ""
                fontSizeMode: Text.VerticalFit
                minimumPixelSize: 11
                elide: Text.ElideRight
            }
        }

        ColumnLayout {
            id: buttons

            Layout.fillWidth: false
            visible: area.ended
            spacing: 6
        }
    }

    // Not at once, or a hasty Enter would wipe the result away.
    Timer {
        running: area.ended
        interval: 800
        onTriggered: if (area.page.activeFocus && area.suggested) area.suggested.forceActiveFocus()
    }

    Confetti {
        id: confetti

        parent: area.page
        width: area.page.width
        height: area.page.height
    }

    Connections {
        function onWon() {
            confetti.toss();
        }

        function onReplaced() {
            confetti.settle();
            board.forceActiveFocus();
        }

        target: area.game
    }
}
