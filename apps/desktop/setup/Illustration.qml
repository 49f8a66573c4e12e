import QtQuick
import QtQuick.Layouts
import Noughts

// An example of the game that a form has chosen, as large as a column has room for.
Board {
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredHeight: width
    Layout.maximumHeight: width
    ground: Theme.panel
    showsCoordinates: false
    enabled: false
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("An example of the game")
}
