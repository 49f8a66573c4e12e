import QtQuick
import Noughts

Rectangle {
    property bool focused: parent.activeFocus

    anchors { fill: parent; margins: -4 }
    visible: focused && InputWatch.usingKeyboard
    color: "transparent"
    radius: 13
    border { width: 3; color: Theme.focus }
}
