import QtQuick
import QtQuick.Layouts
import Noughts

// The way through a line of moves.
RowLayout {
    id: steps

    required property int shown
    required property int moves

    signal asked(int count)

    spacing: 6

    Step { text: "|‹"; name: qsTr("First move"); onClicked: steps.asked(0) }
    Step { text: "‹"; name: qsTr("Previous move"); onClicked: steps.asked(steps.shown - 1) }
    Step { text: "›"; name: qsTr("Next move"); onClicked: steps.asked(steps.shown + 1) }
    Step { text: "›|"; name: qsTr("Last move"); onClicked: steps.asked(steps.moves) }

    component Step: FlatButton {
        required property string name

        Layout.fillWidth: true
        Layout.preferredWidth: 1
        textSize: 24
        Accessible.name: name
    }
}
