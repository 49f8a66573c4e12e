import QtQuick
import QtQuick.Layouts
import Noughts

SplitPage {
    id: page

    readonly property OnlineForm form: App.onlineSetup
    readonly property bool invites: form.rival === OnlineForm.Friend

    function start() {
        if (form.start())
            Navigation.goOnline();
    }

    title: invites ? qsTr("Invite a friend") : qsTr("Find an opponent")
    widest: 980
    tallest: 680
    spacing: 8
    onBack: Navigation.screen = "Menu"
    Component.onCompleted: if (!form.atHome && form.server === "") server.forceActiveFocus()

    Card {
        Layout.preferredWidth: Math.max(340, parent.width * 0.4)
        Layout.fillHeight: true

        ColumnLayout {
            anchors { fill: parent; margins: 16 }
            spacing: 12

            FormChoice {
                Layout.fillWidth: true
                form: page.form
                name: "game"
            }

            RulesChoice {
                Layout.fillWidth: true
                spacing: 12
                form: page.form
            }

            Illustration {
                source: page.form
            }

            Item {
                Layout.fillHeight: true
                Layout.preferredHeight: 0
            }
        }
    }

    SetupColumn {
        choiceSpacing: page.height < 660 ? 10 : 20
        problem: page.form.problem
        onStarted: page.start()

        Choice {
            width: parent.width
            title: qsTr("Which opponent?")
            options: [qsTr("A friend"), qsTr("Anyone"), qsTr("A computer")]
            current: page.form.rival
            onPicked: index => page.form.rival = index
        }

        FormChoice {
            visible: page.form.rival === OnlineForm.Computer
            form: page.form
            name: "opponent"
            title: qsTr("Which computer player?")
        }

        Column {
            width: parent.width
            spacing: 6

            Choice {
                width: parent.width
                visible: page.invites
                title: qsTr("Where?")
                options: [qsTr("On my home network"), qsTr("On a server")]
                current: page.form.atHome ? 0 : 1
                onPicked: index => page.form.atHome = index === 0
            }

            Caption {
                width: parent.width
                visible: page.form.atHome
                text: qsTr("This computer hosts the game while Noughts is open.")
            }

            Caption {
                visible: !page.invites
                text: server.label
            }

            ServerField {
                id: server

                width: parent.width
                visible: !page.form.atHome
                text: page.form.server
                onTextEdited: page.form.server = text
                onAccepted: page.start()
            }
        }

        ClockChoice {
            width: parent.width
            form: page.form
        }

        FormChoice {
            name: "series"
            form: page.form
        }

        SidesChoice {
            width: parent.width
            visible: page.form.rival !== OnlineForm.Anyone
            form: page.form
        }
    }
}
