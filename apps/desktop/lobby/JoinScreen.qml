import QtQuick
import QtQuick.Layouts
import Noughts

Page {
    id: page

    readonly property JoinForm form: App.joining

    function join() {
        if (form.join())
            Navigation.goOnline();
        else if (form.needsServer)
            server.forceActiveFocus();
    }

    title: qsTr("Join a game")
    widest: 720
    tallest: 620
    onBack: Navigation.screen = "Menu"
    Component.onCompleted: App.seats.select_latest()

    ColumnLayout {
        anchors.fill: parent
        spacing: 10

        Card {
            Layout.fillWidth: true
            Layout.preferredHeight: fields.height + 32

            ColumnLayout {
                id: fields

                x: 16
                y: 16
                width: parent.width - 32
                spacing: 6

                Caption {
                    text: address.label
                }

                RowLayout {
                    spacing: 8

                    Field {
                        id: address

                        Layout.fillWidth: true
                        focus: true
                        label: qsTr("The link or the code that you were sent")
                        maximumLength: 2000
                        text: page.form.address
                        onTextChanged: page.form.address = text
                        onAccepted: page.join()
                    }

                    FlatButton {
                        implicitHeight: 40
                        text: qsTr("Paste")
                        onClicked: {
                            address.selectAll();
                            address.paste();
                            address.forceActiveFocus();
                        }
                    }
                }

                Caption {
                    visible: server.visible
                    text: server.label
                }

                ServerField {
                    id: server

                    Layout.fillWidth: true
                    visible: page.form.needsServer
                    text: page.form.server
                    onTextEdited: page.form.server = text
                    onAccepted: page.join()
                }

                RowLayout {
                    Layout.topMargin: 6
                    spacing: 8

                    Caption {
                        id: problem

                        Layout.fillWidth: true
                        text: page.form.problem
                        color: Theme.alarm
                        onTextChanged: if (problem.text !== "") App.alert(problem)
                        Accessible.role: Accessible.AlertMessage
                    }

                    FlatButton {
                        implicitHeight: 44
                        enabled: address.length > 0
                        text: qsTr("Watch")
                        onClicked: if (page.form.watch()) Navigation.goOnline()
                    }

                    FlatButton {
                        implicitWidth: 140
                        implicitHeight: 44
                        enabled: address.length > 0
                        prominent: true
                        text: qsTr("Join")
                        onClicked: page.join()
                    }
                }
            }
        }

        Label {
            Layout.topMargin: 8
            text: seats.name
            strong: true
            font.pixelSize: 18
        }

        EntryList {
            id: seats

            Layout.fillWidth: true
            Layout.fillHeight: true
            name: qsTr("Your online games")
            entries: App.seats.list
            selectedKey: App.seats.selected
            emptyText: qsTr("No online game is under way.")
            showsLabels: false
            onSelected: key => App.seats.selected = key
        }

        Row {
            Layout.alignment: Qt.AlignRight
            enabled: App.seats.label !== ""
            spacing: 8

            FlatButton {
                text: qsTr("Forget")
                onClicked: forgetting.open()
            }

            FlatButton {
                text: qsTr("Return to the game")
                onClicked: if (App.seats.return_to_selected()) Navigation.goOnline()
            }
        }
    }

    Confirmation {
        id: forgetting

        owner: page
        text: qsTr("Forget this game?")
        detail: App.seats.label + "\n" + qsTr("You will not be able to take your seat in it again.")
        acceptText: qsTr("Forget")
        onAccepted: App.seats.forget_selected()
    }
}
