import QtQuick
import QtQuick.Layouts
import Noughts

// From the first attempt to reach a server until both seats are taken.
Page {
    id: page

    readonly property OnlineGame game: App.online
    readonly property bool invites: game.code !== ""
    readonly property string status: game.screen.status

    function leave() {
        game.leave();
        Navigation.screen = Navigation.beforeOnline;
    }

    title: qsTr("Online game")
    subtitle: game.waiting ? game.terms : ""
    widest: 760
    tallest: 560
    onBack: invites ? leaving.open() : leave()
    onInvitesChanged: invites ? invitation.takeFocus() : action.forceActiveFocus()
    onStatusChanged: announcer.say(status)

    Card {
        anchors.fill: parent

        ColumnLayout {
            anchors.centerIn: parent
            width: parent.width - 48
            spacing: 18

            Label {
                Layout.fillWidth: true
                text: page.status
                color: page.game.closed ? Theme.alarm : Theme.ink
                strong: true
                font.pixelSize: 20
                horizontalAlignment: Text.AlignHCenter
            }

            Caption {
                Layout.fillWidth: true
                visible: page.game.waiting && !page.invites
                text: page.game.server
                horizontalAlignment: Text.AlignHCenter
            }

            InvitationCard {
                id: invitation

                Layout.fillWidth: true
                visible: page.invites
            }

            FlatButton {
                id: action

                Layout.alignment: Qt.AlignHCenter
                Layout.minimumWidth: 140
                focus: true
                prominent: page.game.closed
                text: page.game.closed ? qsTr("Try again") : page.invites ? qsTr("Cancel the invitation") : qsTr("Cancel")
                onClicked: page.game.closed ? page.game.retry() : page.invites ? page.game.act("cancel") : page.leave()
            }
        }
    }

    Announcer {
        id: announcer
    }

    Connections {
        function onChanged() {
            if (page.game.begun)
                Navigation.screen = "OnlineGame";
        }

        function onCancelled() {
            page.leave();
        }

        target: page.game
    }

    Confirmation {
        id: leaving

        owner: page
        text: qsTr("Keep the invitation open?")
        detail: qsTr("You can come back to it from the menu.")
        acceptText: qsTr("Keep for later")
        alternativeText: qsTr("Cancel the invitation")
        declineText: qsTr("Stay")
        onAccepted: {
            page.game.leave();
            Navigation.screen = "Menu";
        }
        onAlternativeChosen: page.game.act("cancel")
    }
}
