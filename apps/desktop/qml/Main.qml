import QtQuick
import Noughts

Window {
    id: window

    readonly property Page page: pages.item as Page

    minimumWidth: 780
    minimumHeight: 580
    title: "Noughts"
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
            close.accepted = !App.match.underWay;
            if (!close.accepted)
                window.page.closeRefused();
        }

        target: window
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

    Shortcut {
        sequence: "Ctrl+Q"
        onActivated: window.close()
    }
}
