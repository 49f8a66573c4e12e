pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// A report's Position, played by mouse, keyboard or screen reader.
BoardItem {
    id: board

    required property var report
    // What a screen reader calls each cell.
    property var names: ({})
    property var described: null
    // Only to step through.
    readonly property bool isReplay: report.isDisabled ?? false

    function describe() {
        App.describe(namedCells);
    }

    function handle(key: int, stride: int, isHeld: bool): bool {
        switch (key) {
        case Qt.Key_Left: isReplay ? App.act("previous") : move_cursor(-stride, 0); return true;
        case Qt.Key_Right: isReplay ? App.act("next") : move_cursor(stride, 0); return true;
        case Qt.Key_Up: isReplay ? zoom(1.3) : move_cursor(0, stride); return true;
        case Qt.Key_Down: isReplay ? zoom(1 / 1.3) : move_cursor(0, -stride); return true;
        case Qt.Key_Space:
        case Qt.Key_Return:
        case Qt.Key_Enter: if (!isHeld) choose(cursorCell); return true;
        case Qt.Key_Plus:
        case Qt.Key_Equal: zoom(1.3); return true;
        case Qt.Key_Minus: zoom(1 / 1.3); return true;
        case Qt.Key_0: show_all(); return true;
        case Qt.Key_L: go_to_last_move(); return true;
        }
        if (key < Qt.Key_1 || key > Qt.Key_9)
            return false;
        if (!isHeld)
            choose_digit(key - Qt.Key_0);
        return true;
    }

    objectName: "board"
    look: Theme.look
    showsCursor: activeFocus && InputWatch.usingKeyboard && !isReplay
    activeFocusOnTab: true
    onReportChanged: {
        if (report === described)
            return;
        const hasMoved = described && described.last !== report.last;
        position = described = report;
        Scene.later(describe);
        // The view follows a step or an undo. It does not jump for a move that arrives by itself.
        if (hasMoved && App.pressed && App.pressed !== report.key)
            reveal_last_move();
    }
    onRenamed: Scene.later(describe)
    onChosen: cell => {
        forceActiveFocus();
        App.act(report.key, cell);
    }
    Accessible.role: Accessible.Table
    Accessible.name: report.words.board + (isReplay ? "" : ": " + (names[cursorCell] ?? cursorCell))
    // Screen readers on Linux ignore alerts, but say a focused item's new description.
    Accessible.description: Scene.announcement || report.words.keys

    Connections {
        function onReported() {
            if (!App.actsUnderWay)
                Scene.later(board.settle);
        }

        function onDescribed(cells: var, words: var) {
            const names = {};
            cells.forEach((cell, index) => names[cell] = words[index]);
            board.names = names;
        }

        target: App
    }

    FocusRing {
        visible: board.isReplay && board.activeFocus && InputWatch.usingKeyboard
    }

    Item {
        id: cells

        readonly property var all: Array.from(board.namedCells)
        readonly property int columns: board.namedColumns

        x: board.namedArea.x
        y: board.namedArea.y
        width: board.namedArea.width
        height: board.namedArea.height

        Repeater {
            model: cells.all.length

            Item {
                required property int index
                readonly property string cell: cells.all[index] ?? ""

                x: index % cells.columns * width
                y: Math.floor(index / cells.columns) * height
                width: cells.width / cells.columns
                height: width
                Accessible.role: Accessible.Cell
                Accessible.name: board.names[cell] ?? ""
                Accessible.onPressAction: board.choose(cell)
            }
        }
    }
}
