import QtQuick
import QtQuick.Layouts
import Noughts

SplitPage {
    id: page

    readonly property ReviewView review: App.review

    function tryAgain() {
        App.online.leave();
        review.try_again();
        // The reviewed game's session has been closed.
        if (Navigation.beforeReview !== "SavedGames")
            Navigation.beforeReview = "Menu";
        Navigation.beforeGame = "Review";
        Navigation.screen = "Game";
    }

    title: qsTr("Review")
    subtitle: review.subtitle
    onBack: {
        review.cancel();
        Navigation.leaveReview();
    }

    tools: ZoomButtons {
        board: board
    }

    ColumnLayout {
        spacing: 8

        ReplayBoard {
            id: board

            Layout.fillWidth: true
            Layout.fillHeight: true
            source: page.review
            focus: true
            Accessible.description: page.review.headline + " " + page.review.remarks
            onStepped: by => page.review.shown += by
        }

        StepButtons {
            shown: page.review.shown
            moves: page.review.moves
            onAsked: count => page.review.shown = count
        }
    }

    Card {
        Layout.preferredWidth: 312
        Layout.fillHeight: true

        Column {
            anchors.centerIn: parent
            width: parent.width - 32
            visible: !page.review.ready
            spacing: 12

            Label {
                width: parent.width
                text: page.review.progressText
            }

            ProgressBar {
                width: parent.width
                share: page.review.progress
            }

            FlatButton {
                text: qsTr("Cancel")
                onClicked: page.back()
            }
        }

        ReviewPanel {
            anchors { fill: parent; margins: 12 }
            visible: page.review.ready
            onTryAsked: page.tryAgain()
        }
    }
}
