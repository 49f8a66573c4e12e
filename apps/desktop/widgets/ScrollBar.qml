import QtQuick
import QtQuick.Templates as T
import Noughts

T.ScrollBar {
    implicitWidth: 10
    padding: 2
    minimumSize: 0.08
    visible: size < 1

    contentItem: Rectangle {
        radius: 3
        color: Theme.softInk
    }
}
