import QtQuick
import Noughts

// One player's time. `side` is 0 for X and 1 for O.
Rectangle {
    id: face

    required property int side
    required property var card
    readonly property string text: card.clock
    readonly property bool running: card.clockRuns
    readonly property color tint: card.clockIsLow ? Theme.alarm : running ? Theme.accent : Theme.ink

    objectName: side === 0 ? "xClock" : "oClock"
    visible: text !== ""
    // By the number of digits and not by their shapes, so that nothing shifts as it runs.
    implicitWidth: text.length > 5 ? 76 : 64
    implicitHeight: 34
    radius: 8
    color: running ? tint : Theme.button
    Accessible.role: Accessible.Clock
    Accessible.name: qsTr("Clock") + (side === 0 ? " X: " : " O: ") + text

    Label {
        anchors.centerIn: parent
        text: face.text
        color: face.running ? Theme.accentInk : face.tint
        strong: true
        font.pixelSize: 19
        Accessible.ignored: true
    }
}
