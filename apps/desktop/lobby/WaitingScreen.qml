import QtQuick
import QtQuick.Layouts
import Noughts

// From the first attempt to reach a server until both seats are taken.
Page {
    id: page

    readonly property OnlineGame match: App.online
    readonly property bool invites: match.code !== ""
    readonly property string status: match.screen.status

    function leave() {
        match.leave();
        Navigation.screen = Navigation.beforeOnline;
    }

    title: qsTr("Online game")
    subtitle: match.waiting ? match.terms : ""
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
                color: page.match.closed ? Theme.alarm : Theme.ink
                strong: true
                font.pixelSize: 20
                horizontalAlignment: Text.AlignHCenter
            }

            Caption {
                Layout.fillWidth: true
                visible: page.match.waiting && !page.invites
                text: page.match.server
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
                prominent: page.match.closed
                text: page.match.closed ? qsTr("Try again") : page.invites ? qsTr("Cancel the invitation") : qsTr("Cancel")
                onClicked: page.match.closed ? page.match.retry() : page.invites ? page.match.act("cancel") : page.leave()
            }
        }
    }

    Announcer {
        id: announcer
    }

    Connections {
        function onChanged() {
            if (page.match.begun)
                Navigation.screen = "OnlineGame";
        }

        function onCancelled() {
            page.leave();
        }

        target: page.match
    }

    Question {
        id: leaving

        owner: page
        text: qsTr("Keep the invitation open?")
        detail: qsTr("You can come back to it from the menu.")
        declineText: qsTr("Stay")
        onOpened: keep.forceActiveFocus()

        answers: [
            FlatButton {
                id: keep

                text: qsTr("Keep for later")
                prominent: true
                onClicked: {
                    leaving.close();
                    page.match.leave();
                    Navigation.screen = "Menu";
                }
            },
            FlatButton {
                text: qsTr("Cancel the invitation")
                onClicked: {
                    leaving.close();
                    page.match.act("cancel");
                }
            }
        ]
    }
}
