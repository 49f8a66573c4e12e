import QtQuick
import QtQuick.Layouts
import Noughts

Page {
    id: page

    function signIn(name: string) {
        problem.text = App.players.sign_in(name);
        if (problem.text === "") {
            Navigation.screen = "Menu";
        } else {
            App.alert(problem);
            nickname.forceActiveFocus();
        }
    }

    title: qsTr("Who is playing?")
    hasHeader: false
    widest: 440
    onBack: if (App.players.current !== "") Navigation.screen = "Menu"

    ColumnLayout {
        anchors.centerIn: parent
        width: parent.width
        height: Math.min(parent.height, implicitHeight)
        spacing: 10

        Logo {
            Layout.alignment: Qt.AlignHCenter
            Layout.bottomMargin: 18
        }

        Label {
            text: page.title
            strong: true
            font.pixelSize: 20
        }

        RowLayout {
            spacing: 10

            Field {
                id: nickname

                Layout.fillWidth: true
                implicitHeight: 46
                focus: true
                label: qsTr("Your nickname")
                placeholderText: label
                onTextEdited: problem.text = ""
                onAccepted: page.signIn(text)
                Component.onCompleted: {
                    text = App.players.last;
                    selectAll();
                }
            }

            FlatButton {
                implicitHeight: 46
                horizontalPadding: 24
                text: qsTr("Sign in")
                prominent: true
                onClicked: page.signIn(nickname.text)
            }
        }

        Caption {
            id: problem

            Layout.fillWidth: true
            color: Theme.alarm
            Accessible.role: Accessible.AlertMessage
        }

        EntryList {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: Math.min(count, 5.5) * 40 + 10
            visible: count > 0
            name: qsTr("Known players")
            entries: App.players.ranking
            showsLabels: false
            selectedKey: nickname.text
            onSelected: key => nickname.text = key
            onActivated: key => page.signIn(key)
        }

        RowLayout {
            Layout.topMargin: 8

            LanguageChoice {
                Layout.fillWidth: true
                onCurrentChanged: problem.text = ""
            }

            FlatButton {
                Layout.alignment: Qt.AlignBottom
                implicitHeight: 34
                text: App.players.current !== "" ? qsTr("Back") : qsTr("Exit")
                onClicked: App.players.current !== "" ? page.back() : Window.window.close()
            }
        }
    }
}
