import QtQuick
import QtQuick.Layouts
import Noughts

// Something in a game that wants attention, with the buttons that answer it.
Rectangle {
    id: callout

    required property string text
    property color tint: Theme.marker
    default property alias buttons: row.data

    width: parent.width
    height: column.height + 20
    radius: 12
    color: Theme.background
    border { width: 2; color: tint }

    Column {
        id: column

        x: 10
        y: 10
        width: parent.width - 20
        spacing: 8

        Label {
            width: parent.width
            text: callout.text
            strong: true
            font.pixelSize: 14
        }

        RowLayout {
            id: row

            width: parent.width
            spacing: 6
        }
    }
}
