pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

SplitPage {
    id: page

    readonly property AnalysisBoard analysis: App.analysis
    readonly property var games: App.setup.games.filter(game => !game.custom)

    title: qsTr("Analysis board")
    subtitle: analysis.title
    onBack: Navigation.screen = Navigation.beforeAnalysis
    Component.onCompleted: analysis.wake()
    Component.onDestruction: analysis?.rest()

    tools: ZoomButtons {
        board: board
    }

    ColumnLayout {
        spacing: 8

        PlayBoard {
            id: board

            Layout.fillWidth: true
            Layout.fillHeight: true
            game: page.analysis
            focus: true
        }

        Label {
            Layout.fillWidth: true
            Layout.preferredHeight: 40
            text: page.analysis.problem !== "" ? page.analysis.problem : page.analysis.status
            color: page.analysis.problem !== "" ? Theme.alarm : Theme.ink
            strong: true
            fontSizeMode: Text.VerticalFit
            minimumPixelSize: 11
            verticalAlignment: Text.AlignVCenter
        }

        StepButtons {
            shown: page.analysis.shown
            moves: page.analysis.moves
            onAsked: count => page.analysis.shown = count
        }
    }

    Card {
        Layout.preferredWidth: 312
        Layout.fillHeight: true

        ScrollColumn {
            anchors.fill: parent
            margin: 12
            spacing: 10

            Caption {
                text: page.analysis.thinking ? qsTr("The best moves so far...") : qsTr("The best moves")
            }

            // By count, so that a deeper look keeps the buttons, and the focus.
            Column {
                width: parent.width
                height: 4 * 38
                spacing: 4

                Repeater {
                    model: page.analysis.best.length

                    Pressable {
                        id: move

                        required property int index
                        readonly property var entry: page.analysis.best[index] ?? { name: "", value: "" }

                        width: parent.width
                        height: 34
                        text: `${index + 1}.  ${entry.name}`
                        Accessible.name: `${entry.name}: ${entry.value}`
                        onClicked: board.chosen(entry.cell)

                        contentItem: RowLayout {
                            Label {
                                text: move.text
                                color: move.ink
                                strong: true
                                Accessible.ignored: true
                            }

                            Caption {
                                Layout.fillWidth: true
                                text: move.entry.value
                                color: move.ink
                                wrapMode: Text.NoWrap
                                fontSizeMode: Text.HorizontalFit
                                horizontalAlignment: Text.AlignRight
                                Accessible.ignored: true
                            }
                        }
                    }
                }
            }

            Caption {
                text: positionField.label
            }

            Field {
                id: positionField

                width: parent.width
                label: qsTr("Position")
                maximumLength: 32767
                text: page.analysis.notation
                onAccepted: page.analysis.read(text)
            }

            RowLayout {
                width: parent.width
                spacing: 6

                Command { text: qsTr("Copy"); onClicked: App.copy(page.analysis.notation) }
                Command { text: qsTr("Paste"); onClicked: page.analysis.paste() }
                Command { text: qsTr("Open a file"); onClicked: file.open() }
            }

            Choice {
                width: parent.width
                title: qsTr("An empty board")
                options: page.games.map(game => game.title)
                current: -1
                onPicked: index => page.analysis.game = page.games[index].name
            }

            Field {
                width: parent.width
                label: qsTr("Or any game, such as 7x6k4")
                placeholderText: label
                onAccepted: page.analysis.game = text
            }
        }
    }

    Shortcut {
        sequence: "Ctrl+V"
        onActivated: page.analysis.paste()
    }

    Shortcut {
        sequence: "Ctrl+Z"
        onActivated: page.analysis.shown -= 1
    }

    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        onActivated: page.analysis.shown += 1
    }

    RecordChooser {
        id: file

        owner: page
        title: qsTr("Open a file")
        onReady: (chosen, encoding) => askIf(page.analysis.open_file(chosen, encoding))
    }

    component Command: FlatButton {
        Layout.fillWidth: true
        horizontalPadding: 6
    }
}
