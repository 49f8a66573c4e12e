import QtQuick
import QtQuick.Layouts
import Noughts

// What went wrong, or what an import did. It stays until it is dismissed.
Rectangle {
    id: bar

    readonly property string text: App.notice

    onTextChanged: if (text !== "") App.alert(bar)

    visible: text !== ""
    height: visible ? row.height + 16 : 0
    color: Theme.playable
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    RowLayout {
        id: row

        x: 16
        y: 8
        width: parent.width - 32
        spacing: 12

        Label {
            Layout.fillWidth: true
            text: bar.text
            font.pixelSize: 14
            Accessible.ignored: true
        }

        FlatButton {
            implicitHeight: 30
            text: qsTr("Dismiss")
            onClicked: App.dismiss_notice()
        }
    }
}
