import QtQuick
import Noughts

Rectangle {
    property int roundness: Theme.controlRadius

    anchors { fill: parent; margins: -Theme.frame - 1 }
    visible: parent.activeFocus && InputWatch.usingKeyboard
    color: "transparent"
    radius: roundness + Theme.frame
    border { width: Theme.frame; color: Theme.focus }
}
