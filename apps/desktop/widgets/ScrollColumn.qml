import QtQuick
import QtQuick.Templates as T
import Noughts

// A column that scrolls where it does not fit, and keeps the focused item in sight.
Flickable {
    id: view

    default property alias content: column.data
    property alias spacing: column.spacing
    property real margin: 14
    readonly property Item focused: Window.activeFocusItem

    onFocusedChanged: {
        let ancestor = focused;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        const top = focused.mapToItem(contentItem, 0, 0).y;
        contentY = Math.max(0, Math.min(contentY, top - margin), top + focused.height + margin - height);
    }

    contentHeight: column.height + 2 * margin
    interactive: contentHeight > height
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ScrollBar {}

    Column {
        id: column

        x: view.margin
        y: view.margin
        width: view.width - 2 * view.margin
        spacing: 12
    }
}
