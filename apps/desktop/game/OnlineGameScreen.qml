import QtQuick
import QtQuick.Layouts
import Noughts

Page {
    id: page

    readonly property OnlineGame match: App.online
    readonly property var can: match.can

    function toMenu() {
        match.leave();
        Navigation.screen = "Menu";
    }

    title: match.title
    subtitle: area.board.zoomable ? "" : match.goal
    widest: Math.max(1180, height * 1.6)
    onBack: match.underWay ? leaving.open() : toMenu()

    tools: ZoomButtons {
        board: area.board
    }

    RowLayout {
        anchors.fill: parent
        spacing: 16

        PlayArea {
            id: area

            game: page.match
            page: page
            ended: page.match.over || page.match.closed
            suggested: again.visible && again.enabled ? again : menu

            FlatButton {
                id: again

                Layout.fillWidth: true
                visible: page.match.you >= 0 && !page.match.closed
                enabled: page.can.rematch || page.can.accept
                text: page.match.hasNextGame ? qsTr("Next game") : qsTr("Rematch")
                prominent: true
                onClicked: page.match.play_on()
                onEnabledChanged: if (!enabled && focus) area.board.forceActiveFocus()
            }

            FlatButton {
                id: menu

                Layout.fillWidth: true
                text: qsTr("Menu")
                onClicked: page.back()
            }
        }

        OnlinePanel {
            Layout.preferredWidth: 272
            Layout.fillHeight: true
            onFocusReleased: area.board.forceActiveFocus()
            onResignAsked: resigning.open()
        }
    }

    Connections {
        function onCancelled() {
            page.toMenu();
        }

        // The question was about a game that has ended meanwhile.
        function onChanged() {
            if (page.match.over)
                resigning.close();
        }

        target: page.match
    }

    Confirmation {
        id: resigning

        owner: page
        text: qsTr("Resign this game?")
        acceptText: qsTr("Resign")
        onAccepted: page.match.act("resign")
    }

    Confirmation {
        id: leaving

        owner: page
        text: page.match.over ? qsTr("Leave the unfinished series?") : qsTr("Leave the unfinished game?")
        detail: page.match.leavingNote
        acceptText: qsTr("Keep for later")
        declineText: qsTr("Stay")
        onAccepted: page.toMenu()
    }
}
