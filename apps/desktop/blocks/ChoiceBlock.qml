pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// A question, and options of which one is picked.
Lineup {
    id: choice

    required property var block
    readonly property var options: block.options
    // The least width of an option in units, or 0 where each is as wide as its words.
    readonly property real least: {
        if (options.some(option => option.picture || option.swatch))
            return 5.2;
        return options.some(option => option.face) ? (options.every(option => option.isUnlabelled) ? 3.6 : 4.4) : 0;
    }

    objectName: block.key
    spacing: Theme.units(0.4)
    Accessible.role: Accessible.Grouping
    Accessible.name: block.label

    Caption {
        text: choice.block.label
        Accessible.ignored: true
    }

    Lineup {
        shares: choice.least > 0 ? Scene.grid(choice.options.length, width / Theme.units(choice.least + 0.45)) : []
        spacing: Theme.units(0.45)

        // By count, so that a change of language keeps the buttons, and the focus.
        Repeater {
            model: choice.options.length

            OptionButton {
                required property int index

                objectName: choice.block.key + ":" + index
                option: choice.options[index] ?? ({ label: "" })
                isPicked: index === (choice.block.current ?? 0)
                isDisabled: choice.block.isDisabled ?? false
                onActivated: App.act(choice.block.key, String(index))
            }
        }
    }

    Label {
        text: choice.block.detail ?? ""
        strong: false
        color: Theme.softInk
    }
}
