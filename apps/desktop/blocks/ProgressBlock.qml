import QtQuick
import Noughts

Item {
    id: progress

    required property var block
    property string within

    // Beside a board it holds the place of the graph that is to come.
    implicitHeight: Theme.units(within === "side" ? 5 : within === "tight" ? 2.6 : 1)
    Accessible.role: Accessible.ProgressBar
    Accessible.name: block.label

    Bar {
        anchors { left: parent.left; right: parent.right; verticalCenter: parent.verticalCenter }
        percent: progress.block.percent ?? 0
    }
}
