pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

Card {
    id: panel

    required property GameView game
    readonly property var screen: game.screen

    // The focused button has just been disabled, or has become another.
    signal focusReleased
    signal pressed(var button)
    signal opponentAsked(int index)

    ScrollColumn {
        anchors.fill: parent
        margin: 12
        spacing: 7

        Column {
            width: parent.width
            spacing: 2

            PlayerCard { width: parent.width; game: panel.game; side: 0 }
            PlayerCard { width: parent.width; game: panel.game; side: 1 }
        }

        Column {
            width: parent.width
            visible: panel.screen.stakes !== ""

            Label {
                visible: text !== ""
                text: panel.screen.points
                strong: true
                font.pixelSize: 22
            }
            Caption {
                width: parent.width
                text: panel.screen.stakes
                font.pixelSize: 13
            }
        }

        Slots {
            wanted: panel.screen.panel.length

            Callout {
                id: row

                required property int slot
                readonly property var entry: panel.screen.panel[slot] ?? { text: "", tone: 0, buttons: [] }

                visible: slot < panel.screen.panel.length
                text: entry.text
                tone: entry.tone

                Slots {
                    wanted: row.entry.buttons.length

                    FlatButton {
                        required property int slot
                        readonly property var button: row.entry.buttons[slot] ?? { action: "", label: "", enabled: false, prominent: false }
                        readonly property string actionName: button.action

                        Layout.fillWidth: true
                        horizontalPadding: 4
                        visible: actionName !== ""
                        text: button.label
                        enabled: button.enabled
                        prominent: button.prominent
                        onClicked: panel.pressed(button)
                        onEnabledChanged: if (!enabled && focus) panel.focusReleased()
                        onActionNameChanged: if (focus) panel.focusReleased()
                    }
                }
            }
        }

        Choice {
            width: parent.width
            visible: current >= 0
            title: qsTr("Opponent")
            options: App.setup.choices.opponent.options
            current: panel.screen.opponent
            onPicked: index => panel.opponentAsked(index)
        }

        ThemeChoice {
            width: parent.width
        }

        Column {
            width: parent.width
            visible: panel.game === App.online
            spacing: 5

            Caption {
                width: parent.width
                text: qsTr("Others can watch by the link.")
            }
            CopyButton {
                implicitHeight: 34
            }
        }
    }
}
