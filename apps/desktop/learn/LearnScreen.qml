pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

Page {
    title: qsTr("Learn")
    widest: 900
    tallest: 640
    onBack: Navigation.screen = "Menu"
    Component.onCompleted: App.exercises.refresh()

    ColumnLayout {
        anchors.fill: parent
        spacing: 12

        RowLayout {
            spacing: 12

            Repeater {
                model: App.exercises.subjects.length

                Subject {}
            }
        }

        BigButton {
            Layout.fillWidth: true
            text: qsTr("Analysis board")
            detail: qsTr("Try moves for both sides, and see what the engine thinks")
            textSize: 18
            onClicked: Navigation.analyse()
        }
    }

    component Subject: Card {
        id: card

        required property int index
        readonly property var subject: App.exercises.subjects[index]

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        Accessible.role: Accessible.Grouping
        Accessible.name: subject.title

        ColumnLayout {
            anchors { fill: parent; margins: 14 }
            spacing: 6

            Label {
                text: card.subject.title
                strong: true
                font.pixelSize: 20
            }

            BigButton {
                Layout.fillWidth: true
                text: qsTr("A first lesson")
                detail: card.subject.taken ? qsTr("Done. Take it again?") : qsTr("Two minutes, on the board")
                textSize: 18
                prominent: !card.subject.taken
                focus: card.index === 0
                onClicked: {
                    App.exercises.open_lesson(card.index);
                    Navigation.screen = "Exercise";
                }
            }

            Caption {
                Layout.topMargin: 4
                text: qsTr("Puzzles")
            }

            Repeater {
                model: card.subject.sets

                Pressable {
                    id: puzzleSet

                    required property var modelData

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    text: modelData.title
                    Accessible.description: modelData.label
                    onClicked: {
                        App.exercises.open_puzzles(card.index, modelData.moves);
                        Navigation.screen = "Exercise";
                    }

                    contentItem: RowLayout {
                        spacing: 10

                        Label {
                            Layout.preferredWidth: 112
                            text: puzzleSet.text
                            color: puzzleSet.ink
                            strong: true
                            Accessible.ignored: true
                        }

                        ProgressBar {
                            Layout.fillWidth: true
                            share: puzzleSet.modelData.share
                        }

                        Caption {
                            Layout.preferredWidth: 128
                            text: puzzleSet.modelData.label
                            color: puzzleSet.ink
                            font.pixelSize: 13
                            horizontalAlignment: Text.AlignRight
                            Accessible.ignored: true
                        }
                    }
                }
            }
        }
    }
}
