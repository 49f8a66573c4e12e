import QtQuick
import Noughts

Item {
    id: image

    required property var block

    implicitWidth: Theme.units(10)
    implicitHeight: implicitWidth
    Accessible.role: Accessible.Graphic
    Accessible.name: block.label

    Image {
        anchors.fill: parent
        source: image.block.url
        sourceSize { width: image.implicitWidth; height: image.implicitHeight }
        fillMode: Image.PreserveAspectFit
        smooth: false
    }
}
