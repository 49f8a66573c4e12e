import QtQuick
import Noughts

Field {
    implicitHeight: 36
    label: qsTr("The server's address")
    placeholderText: qsTr("Such as 192.168.1.20:8080")
    inputMethodHints: Qt.ImhUrlCharactersOnly
}
