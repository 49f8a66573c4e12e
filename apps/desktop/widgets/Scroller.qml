import QtQuick
import QtQuick.Templates as T
import Noughts

// It scrolls where its content does not fit, and keeps the focused item in sight.
Flickable {
    id: view

    readonly property Item focused: Window.activeFocusItem
    readonly property bool overflows: contentHeight > height + 1

    function scrollTo(top: real) {
        contentY = Math.max(0, Math.min(top, contentHeight - height));
    }

    function reveal(item: Item) {
        const top = item.mapToItem(contentItem, 0, 0).y;
        scrollTo(Math.min(top - Theme.gap, Math.max(contentY, top + item.height + Theme.gap - height)));
    }

    // For Page Up and Page Down.
    function turn(event: var) {
        event.accepted = event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown;
        if (event.accepted)
            scrollTo(contentY + height * (event.key === Qt.Key_PageUp ? -0.8 : 0.8));
    }

    onFocusedChanged: if (InputWatch.usingKeyboard && Scene.holds(contentItem, focused)) reveal(focused)
    interactive: overflows
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    pixelAligned: true

    T.ScrollBar.vertical: T.ScrollBar {
        implicitWidth: 9
        padding: 2
        minimumSize: 0.08
        visible: view.overflows

        contentItem: Rectangle {
            radius: 3
            color: Theme.cellEdge
        }
    }
}
