import QtQuick
import Noughts

// They float in a corner, so that nothing moves when they come or go.
View {
    id: notices

    Scroller {
        x: Math.round(parent.width - width - Theme.gap)
        y: Scene.boardKeepsFocus ? Theme.gap : Theme.units(4.4)
        width: Math.min(parent.width - 2 * Theme.gap, Theme.units(26))
        height: Math.min(contentHeight, parent.height / 2)
        contentHeight: list.height

        // A click on a notice must not reach what lies beneath.
        MouseArea {
            anchors.fill: list
            hoverEnabled: true
        }

        Blocks {
            id: list

            width: parent.width
            blocks: notices.content
            spacing: Theme.units(0.4)
            Accessible.role: Accessible.AlertMessage
        }
    }
}
