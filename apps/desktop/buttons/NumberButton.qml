import QtQuick
import Noughts

RichButton {
    id: button

    horizontalPadding: 0
    face: Theme.wash(block.isDone ? Theme.advice : Theme.main, block.isDone || isFramed ? 0.16 : 0)

    contentItem: Label {
        text: button.text
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }

    Loader {
        anchors { top: parent.top; right: parent.right; margins: -Theme.lip }
        active: button.block.isDone ?? false
        source: "Tick.qml"
        scale: 0.85
    }
}
