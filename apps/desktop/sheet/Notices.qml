import QtQuick
import Noughts

// They float over the screen, so that nothing moves when they come or go.
View {
    id: notices

    Scroller {
        // Clear of the board, and of a sheet's header and footer.
        x: Math.round(Scene.hasBoard ? parent.width - width - Theme.gap : (parent.width - width) / 2)
        y: Scene.hasBoard ? Theme.gap : parent.height - height - Theme.units(5.5)
        width: Math.min(parent.width - 2 * Theme.gap, Theme.units(Scene.hasBoard ? 26 : 36))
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
            blocks: [{ kind: "group", style: "attention", items: notices.content }]
            Accessible.role: Accessible.AlertMessage
        }
    }
}
