import QtQuick
import Noughts

// A board that is played by mouse or keyboard.
Board {
    id: board

    required property PlayableBoard game

    function handle(key: int, text: string, stride: int, held: bool): bool {
        switch (key) {
        case Qt.Key_Left: move_cursor(-stride, 0); return true;
        case Qt.Key_Right: move_cursor(stride, 0); return true;
        case Qt.Key_Up: move_cursor(0, stride); return true;
        case Qt.Key_Down: move_cursor(0, -stride); return true;
        case Qt.Key_Space:
        case Qt.Key_Return:
        case Qt.Key_Enter: if (!held) chosen(cursorCell); return true;
        case Qt.Key_Plus:
        case Qt.Key_Equal: zoom(1.3); return true;
        case Qt.Key_Minus: zoom(1 / 1.3); return true;
        case Qt.Key_0: show_all(); return true;
        case Qt.Key_L: go_to_last_move(); return true;
        }
        if (key < Qt.Key_1 || key > Qt.Key_9)
            return false;
        if (!held)
            game.type_digit(text);
        return true;
    }

    objectName: "board"
    source: game
    takesMoves: game.takesMoves
    showsCursor: activeFocus && InputWatch.usingKeyboard
    activeFocusOnTab: true
    onChosen: cell => {
        forceActiveFocus();
        game.place(cell);
    }
    Keys.onPressed: event => event.accepted = handle(event.key, event.text, event.modifiers & Qt.ShiftModifier ? 5 : 1, event.isAutoRepeat)
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Board") + ": " + cursorName
    // Screen readers on Linux ignore alerts, but say a focused item's new description.
    Accessible.description: announcer.Accessible.name

    Announcer {
        id: announcer
    }

    Connections {
        function onAnnounced(text: string) {
            announcer.say(text);
        }

        target: board.game
    }
}
