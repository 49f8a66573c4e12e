pragma ComponentBehavior: Bound
import QtQuick
import Noughts

Lineup {
    id: table

    required property var block
    readonly property int columns: block.head.length

    shares: block.head.map((title, index) => index === 0 ? 1.6 : 1)
    Accessible.role: Accessible.Table

    Repeater {
        model: [].concat(table.block.head, ...table.block.rows)

        Line {
            id: cell

            required property var modelData
            required property int index
            readonly property bool isHead: index < table.columns

            visible: true
            text: modelData
            topPadding: Theme.units(0.5)
            bottomPadding: topPadding
            color: isHead ? Theme.softInk : Theme.ink
            font.pixelSize: isHead ? Theme.smallText : Theme.text
            horizontalAlignment: index % table.columns === 0 ? Text.AlignLeft : Text.AlignRight
            Accessible.role: isHead ? Accessible.ColumnHeader : Accessible.Cell

            Rectangle {
                width: parent.width
                height: 1
                visible: !cell.isHead
                color: Theme.edge
            }
        }
    }
}
