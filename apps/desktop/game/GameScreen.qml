pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Noughts

Page {
    id: page

    // What to do once the player has said what becomes of the unfinished game.
    property var afterLeaving

    function leaveThen(next: var) {
        afterLeaving = next;
        if (App.match.underWay)
            leaving.open();
        else
            proceed();
    }

    function proceed() {
        const next = afterLeaving;
        next();
    }

    function goBack() {
        App.match.leave();
        const next = Navigation.beforeGame;
        Navigation.beforeGame = "Menu";
        Navigation.screen = next;
    }

    title: App.match.title
    subtitle: area.board.zoomable ? "" : App.match.goal
    widest: Math.max(1180, height * 1.6)
    onBack: leaveThen(goBack)
    onCloseRefused: leaveThen(() => page.Window.window.close())

    tools: ZoomButtons {
        board: area.board
    }

    RowLayout {
        anchors.fill: parent
        spacing: 16

        PlayArea {
            id: area

            game: App.match
            page: page
            suggested: again

            FlatButton {
                id: again

                Layout.fillWidth: true
                text: App.match.hasNextGame ? qsTr("Next game") : Navigation.beforeGame === "Review" ? qsTr("New game") : qsTr("Play again")
                prominent: true
                onClicked: App.match.play_on()
            }

            FlatButton {
                Layout.fillWidth: true
                text: Navigation.beforeGame === "Menu" ? qsTr("Menu") : qsTr("Back")
                onClicked: page.back()
            }
        }

        GamePanel {
            Layout.preferredWidth: 272
            Layout.fillHeight: true
            onFocusReleased: area.board.forceActiveFocus()
            onResignAsked: resigning.open()
            onDrawAsked: drawing.open()
            onOpponentAsked: index => page.leaveThen(() => App.match.change_opponent(index))
        }
    }

    Shortcut {
        sequence: "Ctrl+H"
        onActivated: App.match.hint()
    }

    Shortcut {
        sequence: "Ctrl+Z"
        onActivated: App.match.undo()
    }

    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        onActivated: App.match.redo()
    }

    Confirmation {
        id: resigning

        owner: page
        text: qsTr("Resign this game?")
        acceptText: qsTr("Resign")
        onAccepted: App.match.resign()
    }

    Confirmation {
        id: drawing

        owner: page
        text: App.match.drawQuestion
        acceptText: qsTr("Agree")
        declineText: qsTr("Play on")
        onAccepted: App.match.agree_draw()
    }

    Question {
        id: leaving

        owner: page
        text: App.match.over ? qsTr("Leave the unfinished series?") : qsTr("Leave the unfinished game?")
        detail: !App.match.stored ? qsTr("The game could not be saved.") : App.match.atStake ? qsTr("A discarded game counts as a loss.") : ""
        declineText: qsTr("Stay")
        onOpened: keep.forceActiveFocus()

        answers: [
            FlatButton {
                id: keep

                text: App.match.stored ? qsTr("Keep for later") : qsTr("Leave")
                prominent: true
                onClicked: {
                    leaving.close();
                    App.match.leave();
                    page.proceed();
                }
            },
            FlatButton {
                text: qsTr("Discard")
                onClicked: {
                    leaving.close();
                    App.match.discard();
                    page.proceed();
                }
            }
        ]
    }
}
