import QtQuick
import QtQuick.Layouts
import Noughts

// A puzzle or a lesson.
Page {
    id: page

    readonly property ExerciseView room: App.exercises

    title: room.title
    subtitle: room.subtitle
    widest: Math.max(1180, height * 1.6)
    onBack: Navigation.screen = "Learn"

    RowLayout {
        anchors.fill: parent
        spacing: 16

        PlayBoard {
            id: board

            Layout.fillWidth: true
            Layout.fillHeight: true
            game: page.room
            focus: true
        }

        Card {
            Layout.preferredWidth: 272
            Layout.fillHeight: true

            ColumnLayout {
                anchors { fill: parent; margins: 16 }
                spacing: 12

                Piece {
                    isX: page.room.turn === 0
                    looksHuman: true
                }

                Label {
                    Layout.fillWidth: true
                    text: page.room.instruction
                    strong: true
                    font.pixelSize: 19
                }

                Label {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    text: page.room.feedback
                }

                FlatButton {
                    Layout.fillWidth: true
                    visible: !page.room.taskDone
                    text: qsTr("Show the move")
                    onClicked: {
                        page.room.show_move();
                        board.forceActiveFocus();
                    }
                }

                FlatButton {
                    id: onward

                    Layout.fillWidth: true
                    visible: page.room.taskDone || page.room.puzzle
                    prominent: page.room.taskDone
                    text: page.room.puzzle ? (page.room.taskDone ? qsTr("Next puzzle") : qsTr("Skip")) : page.room.finished ? qsTr("Play a game") : qsTr("Go on")
                    onClicked: {
                        if (page.room.puzzle || !page.room.finished) {
                            page.room.go_on();
                            return;
                        }
                        App.setup.open(page.room.game);
                        Navigation.screen = "Setup";
                    }
                }
            }
        }
    }

    // Not at once, or a hasty Enter would wipe the answer away.
    Timer {
        running: page.room.taskDone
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

        target: page.room
    }
}
