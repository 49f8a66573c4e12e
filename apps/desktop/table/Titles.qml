import QtQuick
import Noughts

// A table's title over its subtitle, in a room of fixed size.
Item {
    id: titles

    property alias title: large.text
    property alias subtitle: small.text

    FittedText {
        id: large

        width: parent.width
        height: parent.height * (!small.visible ? 1 : small.lineCount > 1 ? 0.46 : 0.62)
        font.pixelSize: Theme.largeText
        lineHeight: 0.85
        Accessible.role: Accessible.Heading
    }

    FittedText {
        id: small

        y: large.height - Theme.lip
        width: parent.width
        height: parent.height * 0.66
        color: Theme.softInk
        font.pixelSize: Theme.smallText
        verticalAlignment: Text.AlignTop
    }
}
