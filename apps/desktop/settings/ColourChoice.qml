pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// A mark in its colour, ready-made colours, and a field for any other.
Column {
    id: choice

    required property string title
    required property string mark
    required property color current
    readonly property list<color> colours: ["#d92d36", "#e07000", "#178a3a", "#008b99", "#1f66d6", "#8a3fe0", "#d6308f", "#16181d"]
    readonly property list<string> names: [qsTr("red"), qsTr("orange"), qsTr("green"), qsTr("teal"), qsTr("blue"), qsTr("violet"), qsTr("pink"), qsTr("black")]

    signal picked(color colour)

    spacing: 5
    Accessible.role: Accessible.Grouping
    Accessible.name: title

    Caption {
        text: choice.title
    }

    Row {
        spacing: 8

        Repeater {
            model: choice.colours.length

            Pressable {
                id: swatch

                required property int index
                readonly property bool selected: Qt.colorEqual(choice.colours[index], choice.current)

                width: 42
                height: 42
                padding: 4
                horizontalPadding: 4
                text: choice.names[index]
                prominent: true
                restingFace: selected ? choice.colours[index] : "#ffffff"
                restingInk: selected ? "#ffffff" : choice.colours[index]
                Accessible.role: Accessible.RadioButton
                Accessible.checkable: true
                Accessible.checked: selected
                onClicked: choice.picked(choice.colours[index])

                contentItem: Art {
                    name: choice.mark
                    colour: swatch.ink
                }
            }
        }

        Field {
            width: 104
            height: 42
            label: qsTr("Any colour, as #rrggbb")
            text: String(choice.current)
            validator: RegularExpressionValidator { regularExpression: /#[0-9a-fA-F]{6}/ }
            onTextEdited: if (acceptableInput) choice.picked(text)
        }
    }
}
