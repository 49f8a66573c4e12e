import QtQuick
import QtQuick.Layouts
import Noughts

SplitPage {
    id: page

    readonly property SetupForm form: App.setup
    readonly property bool twoPlayers: form.choices.players.current === 1

    function start() {
        if (form.start())
            Navigation.screen = "Game";
    }

    title: form.choices.game.options[form.choices.game.current]
    widest: 980
    tallest: 680
    spacing: 8
    onBack: Navigation.screen = "Menu"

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

    SetupColumn {
        id: choices

        choiceSpacing: page.form.custom && page.height < 660 ? 12 : 22
        problem: page.form.problem
        onStarted: page.start()

        RulesChoice {
            width: parent.width
            spacing: choices.choiceSpacing
            form: page.form
        }

        Row {
            width: parent.width

            FormChoice { width: parent.width * 0.42; form: page.form; name: "players" }
            FormChoice { width: parent.width * 0.58; form: page.form; name: "series" }
        }

        FormChoice {
            visible: !page.twoPlayers
            form: page.form
            name: "opponent"

            Label {
                width: parent.width
                text: page.form.choices.opponent.detail
                font.pixelSize: 14
            }

            Caption {
                width: parent.width
                visible: text !== ""
                text: page.form.suggestion
            }
        }

        Column {
            visible: page.twoPlayers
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
}
