pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// A button with a word, an icon, or both.
Pressable {
    id: button

    property string shape
    property bool showsText: shape === ""
    property string detail
    property int textSize: Theme.text

    hasTip: !showsText
    horizontalPadding: showsText ? Theme.units(detail ? 0.2 : 0.4) : 0
    implicitWidth: showsText ? Math.max(Theme.control, implicitContentWidth + Theme.units(2.1)) : Theme.control
    implicitHeight: Math.round(Theme.control * (1 + (textSize / Theme.text - 1) * 0.8)) + (detail ? Theme.units(0.75) : 0)
    contentItem: parts

    Item {
        id: parts

        implicitWidth: Math.max(natural.advanceWidth + label.anchors.leftMargin, button.detail ? Theme.units(6) : 0)

        TextMetrics {
            id: natural

            font { family: label.font.family; bold: true; pixelSize: button.textSize }
            text: label.text
        }

        Lazy {
            id: icon

            x: button.showsText ? Theme.units(0.25) : Math.round((parent.width - width) / 2)
            anchors.verticalCenter: parent.verticalCenter
            active: button.shape !== ""
            part: Icon { shape: button.shape; colour: button.ink }
        }

        Label {
            id: label

            anchors { fill: parent; leftMargin: icon.active ? icon.width * 0.8 : 0; bottomMargin: small.visible ? small.height : 0 }
            text: button.showsText ? button.text : ""
            color: button.ink
            font.pixelSize: button.textSize
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.units(0.7)
            wrapMode: Text.WordWrap
            lineHeight: 0.88
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            Accessible.ignored: true
        }

        FittedText {
            id: small

            anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
            height: Theme.units(1.75)
            lineHeight: 0.9
            minimumPixelSize: Theme.units(0.65)
            text: button.detail
            color: button.isPrimary ? button.ink : Theme.softInk
            font.pixelSize: Theme.smallText
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }
}
