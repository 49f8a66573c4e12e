import QtQuick
import Noughts

Pressable {
    id: control

    property int textSize: 15

    contentItem: Label {
        text: control.text
        color: control.ink
        font { pixelSize: control.textSize; weight: Font.Bold }
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }
}
