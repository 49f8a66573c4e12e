import QtQuick
import QtQuick.Layouts
import Noughts

// The foot of a set-up screen: why its choices make no game, and the button that starts one.
RowLayout {
    id: row

    required property string problem

    signal started

    Layout.leftMargin: 8
    Layout.fillHeight: false
    spacing: 12

    Caption {
        Layout.fillWidth: true
        text: row.problem
        color: Theme.alarm
        Accessible.role: Accessible.AlertMessage
    }

    FlatButton {
        Layout.alignment: Qt.AlignBottom
        implicitWidth: 160
        implicitHeight: 50
        focus: true
        prominent: true
        enabled: row.problem === ""
        text: qsTr("Start")
        onClicked: row.started()
    }
}
