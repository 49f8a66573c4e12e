pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

Card {
    id: panel

    readonly property OnlineGame match: App.online
    readonly property var can: match.can

    // The focused button has just been disabled.
    signal focusReleased
    signal resignAsked

    ScrollColumn {
        anchors.fill: parent
        margin: 12
        spacing: 10

        Column {
            width: parent.width
            spacing: 2

            OnlineSeat { side: 0 }
            OnlineSeat { side: 1 }
        }

        // These stay above what comes and goes, so that no button moves under the pointer.
        GridLayout {
            width: parent.width
            visible: panel.match.you >= 0
            columns: 2
            columnSpacing: 6
            rowSpacing: 6

            Command {
                Layout.columnSpan: 2
                deed: "takeback"
                text: qsTr("Ask for a takeback")
            }

            Command {
                deed: "draw"
                text: qsTr("Offer a draw")
            }

            Command {
                deed: panel.can.cancel ? "cancel" : "resign"
                text: deed === "cancel" ? qsTr("Call off") : qsTr("Resign")
            }
        }

        FlatButton {
            width: parent.width
            visible: panel.match.over
            text: qsTr("Review the game")
            onClicked: if (App.review.start(panel.match)) Navigation.review()
        }

        Caption {
            width: parent.width
            visible: panel.match.you < 0
            text: qsTr("You are watching this game.")
        }

        Callout {
            visible: panel.match.reconnecting
            text: qsTr("The connection is lost. The game is kept, and Noughts goes on trying.")
            tint: Theme.alarm
        }

        Callout {
            visible: text !== ""
            text: panel.match.offer

            Command {
                visible: enabled
                deed: "accept"
                text: qsTr("Accept")
                prominent: true
            }

            Command {
                visible: enabled
                deed: "decline"
                text: panel.can.accept ? qsTr("Decline") : qsTr("Withdraw")
            }
        }

        Callout {
            visible: text !== "" && !panel.match.reconnecting
            text: panel.match.countdowns.claim

            Command {
                deed: "claim"
                text: qsTr("Claim the win")
                prominent: true
            }
        }

        ThemeChoice {
            width: parent.width
        }

        Column {
            width: parent.width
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

    component OnlineSeat: Seat {
        id: seat

        width: parent.width
        game: panel.match
        note: panel.match.you === side ? qsTr("you") : panel.match.away[side] ? qsTr("away") : ""

        ClockFace {
            side: seat.side
        }
    }

    component Command: FlatButton {
        required property string deed

        Layout.fillWidth: true
        horizontalPadding: 6
        enabled: panel.can[deed]
        onClicked: deed === "resign" ? panel.resignAsked() : panel.match.act(deed)
        onEnabledChanged: if (!enabled && focus) panel.focusReleased()
    }
}
