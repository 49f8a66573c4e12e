import QtQuick
import QtQuick.Layouts
import Noughts

// A set-up screen's choices, above why they make no game and the button that starts one.
ColumnLayout {
    id: column

    required property string problem
    default property alias content: list.content
    property alias choiceSpacing: list.spacing

    signal started

    spacing: 4

    ScrollColumn {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        margin: 8
    }

    RowLayout {
        Layout.leftMargin: 8
        Layout.fillHeight: false
        spacing: 12

        Caption {
            Layout.fillWidth: true
            text: column.problem
            color: Theme.alarm
            Accessible.role: Accessible.AlertMessage
        }

        FlatButton {
            Layout.alignment: Qt.AlignBottom
            implicitWidth: 160
            implicitHeight: 50
            focus: true
            prominent: true
            enabled: column.problem === ""
            text: qsTr("Start")
            onClicked: column.started()
        }
    }
}
