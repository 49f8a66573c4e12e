import QtQuick
import QtQuick.Layouts
import Noughts

// A puzzle or a lesson.
Page {
    id: page

    readonly property ExerciseView exercise: App.exercises

    title: exercise.title
    subtitle: exercise.subtitle
    widest: Math.max(1180, height * 1.6)
    onBack: Navigation.screen = "Learn"

    RowLayout {
        anchors.fill: parent
        spacing: 16

        PlayBoard {
            id: board

            Layout.fillWidth: true
            Layout.fillHeight: true
            game: page.exercise
            focus: true
        }

        Card {
            Layout.preferredWidth: 272
            Layout.fillHeight: true

            ColumnLayout {
                anchors { fill: parent; margins: 16 }
                spacing: 12

                Piece {
                    isX: page.exercise.turn === 0
                    looksHuman: true
                }

                Label {
                    Layout.fillWidth: true
                    text: page.exercise.instruction
                    strong: true
                    font.pixelSize: 19
                }

                Label {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    text: page.exercise.feedback
                }

                FlatButton {
                    Layout.fillWidth: true
                    visible: !page.exercise.taskDone
                    text: qsTr("Show the move")
                    onClicked: {
                        page.exercise.show_move();
                        board.forceActiveFocus();
                    }
                }

                FlatButton {
                    id: onward

                    Layout.fillWidth: true
                    visible: page.exercise.taskDone || page.exercise.puzzle
                    prominent: page.exercise.taskDone
                    text: page.exercise.puzzle ? (page.exercise.taskDone ? qsTr("Next puzzle") : qsTr("Skip")) : page.exercise.finished ? qsTr("Play a game") : qsTr("Go on")
                    onClicked: {
                        if (page.exercise.puzzle || !page.exercise.finished) {
                            page.exercise.go_on();
                            return;
                        }
                        App.setup.open(page.exercise.game);
                        Navigation.screen = "Setup";
                    }
                }
            }
        }
    }

    // Not at once, or a hasty Enter would wipe the answer away.
    Timer {
        running: page.exercise.taskDone
        interval: 500
        onTriggered: onward.forceActiveFocus()
    }

    Confetti {
        id: confetti

        anchors.fill: parent
    }

    Connections {
        function onCompleted() {
            confetti.toss();
        }

        function onReplaced() {
            confetti.settle();
            board.forceActiveFocus();
        }

        target: page.exercise
    }
}
