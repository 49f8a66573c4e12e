import QtQuick
import Noughts

Pressable {
    id: control

    property int textSize: 15

    contentItem: Label {
        text: control.text
        color: control.ink
        strong: true
        font.pixelSize: control.textSize
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }
}
