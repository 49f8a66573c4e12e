pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

Page {
    id: page

    readonly property SetupForm form: App.setup

    function start() {
        if (form.start())
            Navigation.screen = "Game";
    }

    title: form.title
    widest: 980
    tallest: 680
    onBack: Navigation.screen = "Menu"

    RowLayout {
        anchors.fill: parent
        spacing: 8

        Card {
            Layout.preferredWidth: parent.width * 0.37
            Layout.fillHeight: true

            ColumnLayout {
                anchors { fill: parent; margins: 16 }
                spacing: 10

                Illustration {
                    source: page.form
                }

                Repeater {
                    model: page.form.rules

                    Label {
                        required property string modelData

                        Layout.fillWidth: true
                        text: modelData
                        font.pixelSize: 14
                    }
                }

                Item {
                    Layout.fillHeight: true
                    Layout.preferredHeight: 0
                }
            }
        }

        ColumnLayout {
            spacing: 4

            ScrollColumn {
                id: choices

                Layout.fillWidth: true
                Layout.fillHeight: true
                margin: 8
                spacing: page.form.custom && page.height < 660 ? 12 : 22

                RulesChoice {
                    width: parent.width
                    spacing: choices.spacing
                    form: page.form
                }

                Row {
                    width: parent.width

                    Choice {
                        width: parent.width * 0.42
                        title: qsTr("How many players?")
                        options: [qsTr("One"), qsTr("Two")]
                        current: page.form.twoPlayers ? 1 : 0
                        onPicked: index => page.form.twoPlayers = index === 1
                    }

                    SeriesChoice {
                        width: parent.width * 0.58
                        form: page.form
                    }
                }

                Choice {
                    width: parent.width
                    visible: !page.form.twoPlayers
                    title: qsTr("Which opponent?")
                    options: page.form.opponents
                    current: page.form.opponent
                    onPicked: index => page.form.opponent = index

                    Label {
                        width: parent.width
                        text: page.form.opponentSummary
                        font.pixelSize: 14
                    }

                    Caption {
                        width: parent.width
                        visible: text !== ""
                        text: page.form.suggestion
                    }
                }

                Column {
                    visible: page.form.twoPlayers
                    spacing: 5

                    Caption {
                        text: second.label
                    }

                    Field {
                        id: second

                        width: 280
                        label: qsTr("Second player's nickname")
                        placeholderText: qsTr("Guest")
                        text: page.form.secondName
                        onTextEdited: page.form.secondName = text
                        onAccepted: page.start()
                    }
                }

                SidesChoice {
                    width: parent.width
                    form: page.form
                }
            }

            StartRow {
                problem: page.form.problem
                onStarted: page.start()
            }
        }
    }
}
