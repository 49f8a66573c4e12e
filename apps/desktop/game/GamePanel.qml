pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

Card {
    id: panel

    // The focused button has just been disabled.
    signal focusReleased
    signal resignAsked
    signal drawAsked
    signal opponentAsked(int index)

    ScrollColumn {
        anchors.fill: parent
        margin: 12
        spacing: 7

        Column {
            width: parent.width
            spacing: 2

            Seat { width: parent.width; game: App.match; side: 0 }
            Seat { width: parent.width; game: App.match; side: 1 }
        }

        Column {
            width: parent.width

            Label {
                visible: text !== ""
                text: App.match.points
                strong: true
                font.pixelSize: 22
            }

            Caption {
                width: parent.width
                text: App.match.stakes
                font.pixelSize: 13
            }
        }

        Callout {
            visible: text !== ""
            text: App.match.suggestion
            tint: Theme.advice

            Command {
                text: qsTr("Next opponent") + ": " + App.setup.opponents[App.match.suggestedOpponent]
                onClicked: panel.opponentAsked(App.match.suggestedOpponent)
            }
        }

        FlatButton {
            width: parent.width
            visible: App.match.over
            text: qsTr("Review the game")
            onClicked: if (App.review.start(App.match)) Navigation.review()
        }

        GridLayout {
            width: parent.width
            visible: !App.match.over
            columns: 4
            columnSpacing: 4
            rowSpacing: 6

            Command {
                text: qsTr("Undo")
                enabled: App.match.canUndo
                onClicked: App.match.undo()
            }

            Command {
                text: qsTr("Redo")
                enabled: App.match.canRedo
                onClicked: App.match.redo()
            }

            Command {
                text: qsTr("Hint")
                enabled: App.match.canHint
                onClicked: App.match.hint()
            }

            Command {
                text: qsTr("Resign")
                enabled: !App.match.over
                onClicked: panel.resignAsked()
            }

            Command {
                Layout.columnSpan: 4
                visible: App.match.opponent < 0
                text: qsTr("Offer a draw")
                enabled: App.match.canAgreeDraw
                onClicked: panel.drawAsked()
            }
        }

        Choice {
            width: parent.width
            visible: current >= 0
            title: qsTr("Opponent")
            options: App.setup.opponents
            current: App.match.opponent
            onPicked: index => panel.opponentAsked(index)
        }

        ThemeChoice {
            width: parent.width
        }
    }

    component Command: FlatButton {
        Layout.fillWidth: true
        horizontalPadding: 4
        onEnabledChanged: if (!enabled && focus) panel.focusReleased()
    }
}
