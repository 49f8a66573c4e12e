import QtQuick
import Noughts

// No clock, a usual one, or any other that is typed.
Column {
    id: clock

    required property OnlineForm form
    readonly property list<string> usual: ["", ...form.usualClocks]
    property bool isTyped: false

    spacing: 6
    Component.onCompleted: isTyped = ![...usual].includes(form.clock)

    Choice {
        width: parent.width
        title: qsTr("Clock")
        note: clock.form.clockSummary
        options: [qsTr("None"), ...[...clock.usual].slice(1), qsTr("Other")]
        current: clock.isTyped ? clock.usual.length : [...clock.usual].indexOf(clock.form.clock)
        onPicked: index => {
            clock.isTyped = index === clock.usual.length;
            clock.form.clock = clock.isTyped ? "15+10" : clock.usual[index];
            if (clock.isTyped) {
                typed.forceActiveFocus();
                typed.selectAll();
            }
        }
    }

    Row {
        visible: clock.isTyped
        spacing: 10

        Field {
            id: typed

            width: 96
            implicitHeight: 36
            label: qsTr("Minutes each + seconds a move")
            text: clock.form.clock
            onTextEdited: clock.form.clock = text
        }

        Caption {
            anchors.verticalCenter: parent.verticalCenter
            text: typed.label
        }
    }
}
