import QtQuick
import Noughts

// A card over the screen. Its last row of buttons stays in sight while the rest scrolls.
View {
    id: dialog

    readonly property var blocks: content.blocks ?? []
    readonly property int scrolling: blocks.length - (blocks[blocks.length - 1]?.style === "buttons" ? 1 : 0)
    readonly property bool isLarge: blocks.some(block => block.kind === "choice" || ["card", "columns", "faces", "numbers"].includes(block.style))
    readonly property int padding: Theme.units(width < Theme.units(30) ? 1 : 1.4)

    // An Enter that was meant for the screen beneath must confirm nothing.
    onTakeFocus: ((isLarge ? null : Scene.find(card, item => item.isField)) ?? title).forceActiveFocus()
    Keys.onPressed: event => scroller.turn(event)

    Rectangle {
        anchors.fill: parent
        color: Theme.isDark ? Qt.alpha(Theme.page, 0.8) : Qt.alpha(Theme.ink, 0.5)

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
            onWheel: wheel => wheel.accepted = true
            onClicked: mouse => {
                if (!card.contains(mapToItem(card, mouse.x, mouse.y)))
                    App.act("close");
            }
        }
    }

    Surface {
        id: card

        // Once the pointer is over it, its top stays, so that a line more or less moves nothing above.
        property real firstHeight: 0

        x: Math.round((parent.width - width) / 2)
        y: Math.round(Math.max(Theme.gap, Math.min((parent.height - (firstHeight || height)) / 2, parent.height - height - Theme.gap)))
        width: Math.min(parent.width - 2 * Theme.gap, Theme.units(dialog.isLarge ? 46 : 27))
        height: Math.min(parent.height - 2 * Theme.gap, scroller.y + scroller.contentHeight + Theme.units(0.5) + answers.height + dialog.padding + Theme.lip)
        Accessible.role: Accessible.Dialog
        Accessible.name: dialog.content.title ?? ""

        HoverHandler {
            onPointChanged: card.firstHeight = card.firstHeight || card.height
        }

        Label {
            id: title

            x: dialog.padding
            y: dialog.padding
            width: card.width - 2 * x
            visible: true
            text: dialog.content.title ?? ""
            font.pixelSize: Theme.units(1.4)
            Accessible.role: Accessible.Heading
        }

        Scroller {
            id: scroller

            y: title.y + title.height + Theme.units(0.4)
            width: card.width
            height: answers.y - y - Theme.units(0.5)
            contentHeight: body.height + Theme.units(1)

            Blocks {
                id: body

                x: dialog.padding
                y: Theme.units(0.4)
                width: title.width
                blocks: dialog.blocks.slice(0, dialog.scrolling)
                within: "dialog"
            }
        }

        Blocks {
            id: answers

            x: dialog.padding
            y: card.height - height - dialog.padding - Theme.lip
            width: title.width
            blocks: dialog.blocks.slice(dialog.scrolling)
            within: "dialog"
        }
    }
}
