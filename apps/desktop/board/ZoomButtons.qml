import QtQuick
import Noughts

Row {
    id: buttons

    required property BoardItem board

    visible: board.zoomable
    spacing: 6

    FlatButton {
        implicitWidth: 38
        horizontalPadding: 0
        textSize: 22
        text: "−"
        Accessible.name: qsTr("Zoom out")
        onClicked: buttons.board.zoom(1 / 1.4)
    }

    FlatButton {
        implicitWidth: 38
        horizontalPadding: 0
        textSize: 22
        text: "+"
        Accessible.name: qsTr("Zoom in")
        onClicked: buttons.board.zoom(1.4)
    }

    FlatButton {
        text: qsTr("Whole board")
        onClicked: buttons.board.show_all()
    }

    FlatButton {
        text: qsTr("Last move")
        onClicked: buttons.board.go_to_last_move()
    }
}
