import QtQuick
import Noughts

Pressable {
    id: toggle

    required property var block
    readonly property bool isOn: block.isOn ?? false

    objectName: block.key
    text: block.label
    isBare: true
    isDisabled: block.isDisabled ?? false
    horizontalPadding: 0
    leftInset: -Theme.units(0.4)
    rightInset: leftInset
    onActivated: App.act(block.key)
    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: isOn

    contentItem: Lineup {
        shares: [1, 0]
        spacing: Theme.gap
        standing: 0.5
        stretches: true

        Label {
            text: toggle.text
            color: toggle.ink
            Accessible.ignored: true
        }

        Rectangle {
            implicitWidth: Theme.units(3.1)
            implicitHeight: Theme.units(1.8)
            opacity: toggle.isDisabled ? 0.4 : 1
            radius: height / 2
            color: toggle.isOn ? Theme.advice : Theme.page
            border.color: toggle.isOn ? Theme.advice : Theme.cellEdge

            Rectangle {
                property real travel: toggle.isOn ? 1 : 0

                x: y + travel * (parent.width - parent.height)
                y: Theme.lip + 1
                width: parent.height - 2 * y
                height: width
                radius: width / 2
                color: toggle.isOn ? Theme.card : Theme.cellEdge

                Behavior on travel {
                    enabled: !Theme.isCalm

                    NumberAnimation { duration: Theme.duration("land") }
                }
            }
        }
    }
}
