import QtQuick
import Noughts

// One of several choices. Its owner says which is selected.
FlatButton {
    id: control

    property bool selected: false
    property bool showsDot: false

    prominent: selected && !showsDot
    implicitHeight: 34
    leftPadding: showsDot ? 36 : 12
    rightPadding: 12
    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: selected

    Rectangle {
        x: 10
        anchors.verticalCenter: parent.verticalCenter
        visible: control.showsDot
        width: 18
        height: 18
        radius: 9
        color: "transparent"
        border { width: 2; color: control.ink }

        Rectangle {
            anchors { fill: parent; margins: 4 }
            visible: control.selected
            radius: 5
            color: control.ink
        }
    }
}
