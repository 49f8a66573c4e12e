import QtQuick
import QtQuick.Templates as T
import Noughts

T.TextField {
    id: field

    required property string label

    implicitWidth: 200
    implicitHeight: 40
    leftPadding: 12
    rightPadding: 12
    maximumLength: 200
    color: Theme.ink
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentInk
    selectByMouse: true
    font { family: placeholder.font.family; pixelSize: 17 }
    verticalAlignment: TextInput.AlignVCenter
    Accessible.name: label

    background: Rectangle {
        color: Theme.background
        radius: 10
        border { width: field.activeFocus ? 3 : 1; color: field.activeFocus ? Theme.focus : Theme.softInk }
    }

    Caption {
        id: placeholder

        x: field.leftPadding + 3
        anchors.verticalCenter: parent.verticalCenter
        visible: field.length === 0
        text: field.placeholderText
        Accessible.ignored: true
    }
}
