import QtQuick
import Noughts

Pressable {
    id: control

    property string detail
    property int textSize: 22

    padding: 12
    horizontalPadding: 20
    Accessible.description: detail

    contentItem: Column {
        Label {
            text: control.text
            color: control.ink
            strong: true
            font.pixelSize: control.textSize
            Accessible.ignored: true
        }

        Caption {
            width: parent.width
            text: control.detail
            color: control.ink
            maximumLineCount: 1
            elide: Text.ElideRight
            Accessible.ignored: true
        }
    }
}
