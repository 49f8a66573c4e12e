pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// An opponent, and the wins, draws and losses against it.
Row {
    id: row

    required property list<string> modelData
    property bool isHeading: false

    width: parent ? parent.width : 0

    Repeater {
        model: 4

        Label {
            required property int index

            width: index === 0 ? row.width - 3 * 72 : 72
            text: row.modelData[index]
            color: row.isHeading ? Theme.softInk : Theme.ink
            font.pixelSize: row.isHeading ? 14 : 16
            horizontalAlignment: index === 0 ? Text.AlignLeft : Text.AlignRight
        }
    }
}
