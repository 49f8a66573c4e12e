pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// A title, and options of which one is selected.
Column {
    id: choice

    required property string title
    // Strings. Qt 6.4 takes a list from C++ for another type than list<string>.
    required property var options
    required property int current
    // Shown after the title.
    property string note
    property bool showsDots: false

    signal picked(int index)

    spacing: 5
    Accessible.role: Accessible.Grouping
    Accessible.name: title

    Caption {
        text: choice.note === "" ? choice.title : choice.title + ": " + choice.note
    }

    Flow {
        width: parent.width
        spacing: 6

        // By count, so that a change of language keeps the buttons, and the focus.
        Repeater {
            model: choice.options.length

            Option {
                required property int index

                text: choice.options[index] ?? ""
                selected: index === choice.current
                showsDot: choice.showsDots
                onClicked: if (!selected) choice.picked(index)
            }
        }
    }
}
