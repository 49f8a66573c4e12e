import QtQuick
import QtQuick.Layouts
import Noughts

// Some buttons under the text that they answer. A frame says that it wants attention.
Rectangle {
    id: callout

    required property string text
    // As in `PanelRow`: plain, advice, attention or alarm.
    required property int tone
    readonly property bool framed: tone > 0
    default property alias buttons: row.data

    width: parent.width
    height: column.height + 2 * column.y
    radius: 12
    color: framed ? Theme.background : "transparent"
    border { width: framed ? 2 : 0; color: [Theme.marker, Theme.advice, Theme.marker, Theme.alarm][tone] }

    Column {
        id: column

        x: callout.framed ? 10 : 0
        y: x
        width: parent.width - 2 * x
        spacing: 8

        Label {
            width: parent.width
            visible: text !== ""
            text: callout.text
            color: callout.framed ? Theme.ink : Theme.softInk
            strong: callout.framed
            font.pixelSize: 14
        }

        RowLayout {
            id: row

            width: parent.width
            spacing: callout.framed ? 6 : 4
        }
    }
}
