pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

Page {
    id: page

    readonly property SetupForm form: App.setup
    readonly property list<string> sides: ["X", "O", qsTr("At random")]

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

                Board {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: width
                    Layout.maximumHeight: width
                    source: page.form
                    ground: Theme.panel
                    showsCoordinates: false
                    enabled: false
                    Accessible.role: Accessible.Graphic
                    Accessible.name: qsTr("An example of the game")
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
                Layout.fillWidth: true
                Layout.fillHeight: true
                margin: 8
                spacing: page.form.custom && page.height < 660 ? 12 : 22

                Row {
                    visible: page.form.custom
                    spacing: 12

                    NumberField {
                        title: qsTr("Width")
                        value: page.form.columns
                        onEdited: value => page.form.columns = value
                    }

                    NumberField {
                        title: qsTr("Height")
                        value: page.form.rows
                        onEdited: value => page.form.rows = value
                    }

                    NumberField {
                        title: qsTr("How many in a row")
                        value: page.form.length
                        onEdited: value => page.form.length = value
                    }
                }

                Choice {
                    width: parent.width
                    visible: options.length > 0
                    title: qsTr("Rules")
                    options: page.form.variants
                    current: page.form.variant
                    onPicked: index => page.form.variant = index
                }

                Pair {
                    Choice {
                        width: parent.width * 0.42
                        title: qsTr("How many players?")
                        options: [qsTr("One"), qsTr("Two")]
                        current: page.form.twoPlayers ? 1 : 0
                        onPicked: index => page.form.twoPlayers = index === 1
                    }

                    Choice {
                        width: parent.width * 0.58
                        title: qsTr("How many games?")
                        options: [qsTr("One game"), qsTr("Best of three")]
                        current: page.form.games === 1 ? 0 : 1
                        onPicked: index => page.form.games = index === 0 ? 1 : 3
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

                Pair {
                    Choice {
                        width: parent.width * 0.42
                        title: qsTr("Which mark is yours?")
                        options: page.sides
                        current: page.form.mark
                        onPicked: index => page.form.mark = index
                    }

                    Choice {
                        width: parent.width * 0.58
                        title: qsTr("Who begins?")
                        options: page.sides
                        current: page.form.first
                        onPicked: index => page.form.first = index
                    }
                }
            }

            RowLayout {
                Layout.leftMargin: 8
                Layout.fillHeight: false
                spacing: 12

                Caption {
                    Layout.fillWidth: true
                    text: page.form.problem
                    color: Theme.alarm
                    Accessible.role: Accessible.AlertMessage
                }

                FlatButton {
                    Layout.alignment: Qt.AlignBottom
                    implicitWidth: 160
                    implicitHeight: 50
                    focus: true
                    prominent: true
                    enabled: page.form.problem === ""
                    text: qsTr("Start")
                    onClicked: page.start()
                }
            }
        }
    }

    component Pair: Row {
        width: parent.width
    }
}
