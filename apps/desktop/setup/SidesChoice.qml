import QtQuick
import Noughts

Row {
    id: sides

    required property GameForm form
    readonly property list<string> options: ["X", "O", qsTr("At random")]

    Choice {
        width: parent.width * 0.5
        title: qsTr("Which mark is yours?")
        options: sides.options
        current: sides.form.mark
        onPicked: index => sides.form.mark = index
    }

    Choice {
        width: parent.width * 0.5
        title: qsTr("Who begins?")
        options: sides.options
        current: sides.form.first
        onPicked: index => sides.form.first = index
    }
}
