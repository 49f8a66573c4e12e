pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// A screen that scrolls between its header and its footer.
View {
    id: sheet

    readonly property var blocks: content.blocks ?? []
    readonly property var places: content.places ?? []
    readonly property bool isWide: places.length > 0 || blocks.some(block => ["columns", "split", "tiles"].includes(block.style))
    readonly property int margin: width < Theme.units(34) ? Theme.gap : Theme.units(1.6)
    readonly property int span: Math.min(width - 2 * margin, Theme.pixels(isWide ? "wideSheet" : "sheet"))
    readonly property int edge: (width - span) / 2
    // The places then stand in a row of their own.
    readonly property bool isNarrow: span < Theme.units(54)

    onTakeFocus: {
        const first = Scene.find(sheet, item => item.isPrimary && item.enabled);
        const field = first?.within === "inline" ? Scene.find(first.parent, item => item.isField) : null;
        (field ?? first ?? title).forceActiveFocus();
    }
    Keys.onPressed: event => scroller.turn(event)

    Lineup {
        id: header

        x: sheet.edge
        y: Theme.units(sheet.isNarrow ? 0.6 : 1.1)
        width: sheet.span
        shares: [0, 1, 0]
        spacing: Theme.gap
        standing: 0.5

        Art {
            implicitWidth: Theme.control
            implicitHeight: Theme.control
            visible: !sheet.content.back
            name: "noughts"
        }

        Lazy {
            active: Boolean(sheet.content.back)
            part: ButtonBlock {
                block: sheet.content.back
                showsText: sheet.span > Theme.units(32)
            }
        }

        Line {
            id: title

            text: sheet.content.title ?? "Noughts"
            font.pixelSize: Theme.titleText
            Accessible.role: Accessible.Heading
        }

        Blocks {
            blocks: sheet.places.filter(place => !sheet.isNarrow || place.style === "avatar")
            shares: Array(Math.max(1, blocks.length)).fill(0)
            spacing: Theme.units(0.6)
        }
    }

    Scroller {
        id: scroller

        anchors { left: parent.left; right: parent.right; top: header.bottom; bottom: footer.top; topMargin: Theme.units(0.4) }
        contentHeight: column.height + column.y + Theme.gap

        Lineup {
            id: column

            x: sheet.edge
            y: Theme.units(0.5)
            width: sheet.span
            spacing: Theme.units(0.9)

            Blocks {
                visible: sheet.isNarrow && sheet.places.length > 0
                blocks: sheet.places.filter(place => sheet.isNarrow && place.style !== "avatar")
                shares: blocks.map(place => place.label.length + 4)
                spacing: Theme.units(0.4)
            }

            Blocks {
                blocks: sheet.blocks.filter(block => block.style !== "footer")
                spacing: column.spacing
            }
        }
    }

    Item {
        id: footer

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        height: closing.implicitHeight > 0 ? closing.implicitHeight + 2 * Theme.gap : 0

        Rectangle {
            width: parent.width
            height: 1
            visible: scroller.overflows
            color: Theme.edge
        }

        Blocks {
            id: closing

            anchors.centerIn: parent
            width: Math.min(sheet.span, Theme.units(24))
            blocks: sheet.blocks.filter(block => block.style === "footer")
        }
    }
}
