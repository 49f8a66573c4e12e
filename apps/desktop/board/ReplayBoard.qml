import QtQuick
import Noughts

// A board to step through with the arrow keys.
Board {
    id: board

    signal stepped(int by)

    objectName: "board"
    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Board")
    Keys.onLeftPressed: stepped(-1)
    Keys.onRightPressed: stepped(1)
    Keys.onUpPressed: zoom(1.3)
    Keys.onDownPressed: zoom(1 / 1.3)

    FocusRing {}

    Connections {
        function onMoved() {
            board.reveal_last_move();
        }

        target: board.source
    }
}
