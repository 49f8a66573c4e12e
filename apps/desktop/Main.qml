import QtQuick
import Noughts

Window {
    id: window

    readonly property Page page: pages.item as Page
    property bool mayLeaveOnline: false

    minimumWidth: 780
    minimumHeight: 580
    title: App.online.yourTurn ? qsTr("Your turn") + " · Noughts" : "Noughts"
    color: Theme.background

    Component.onCompleted: {
        width = Math.max(minimumWidth, Math.min(App.preferences.windowSize.width, Screen.desktopAvailableWidth));
        height = Math.max(minimumHeight, Math.min(App.preferences.windowSize.height, Screen.desktopAvailableHeight));
        show();
        requestActivate();
    }

    Connections {
        function onClosing(close: CloseEvent) {
            if (window.visibility === Window.Windowed)
                App.preferences.windowSize = Qt.size(window.width, window.height);
            // Away from its own screen, a series is simply kept for later.
            if (Navigation.screen !== "Game")
                App.local.leave();
            const staysOnline = !window.mayLeaveOnline && (App.online.underWay || App.online.is_hosting());
            close.accepted = !App.local.underWay && !staysOnline;
            if (App.local.underWay)
                window.page.closeRefused();
            else if (staysOnline)
                closing.ask();
        }

        target: window
    }

    Connections {
        function onBeckoned() {
            if (!window.active)
                window.alert(0);
        }

        // The rival has agreed to the next game, which gets no help.
        function onReplaced() {
            if (App.online.underWay && (Navigation.screen === "Review" || Navigation.screen === "Analysis")) {
                App.review.cancel();
                Navigation.screen = "OnlineGame";
            }
        }

        target: App.online
    }

    Loader {
        id: pages

        anchors { left: parent.left; right: parent.right; top: notice.bottom; bottom: parent.bottom }
        focus: true
        source: Navigation.screen + "Screen.qml"
        onLoaded: InputWatch.scene_changed()
    }

    NoticeBar {
        id: notice

        width: parent.width
    }

    // Made only when it is needed, so that it does not delay the first frame.
    Loader {
        id: closing

        function ask() {
            if (!item)
                setSource("ClosingQuestion.qml", { owner: pages });
            (item as ClosingQuestion).open();
        }
    }

    Connections {
        function onAccepted() {
            window.mayLeaveOnline = true;
            window.close();
        }

        target: closing.item
    }

    Shortcut {
        sequence: "Ctrl+Q"
        onActivated: window.close()
    }
}
