import QtQuick
import Noughts

Window {
    id: window

    property bool mayClose: false

    function open() {
        width = Math.max(minimumWidth, Math.min(App.windowSize.width, Screen.desktopAvailableWidth));
        height = Math.max(minimumHeight, Math.min(App.windowSize.height, Screen.desktopAvailableHeight));
        Theme.room = Qt.binding(() => Qt.size(window.width, window.height));
    }

    // It first shows with its first report, so that no frame is blank or has the wrong theme.
    function follow() {
        if (!App.report.view)
            return;
        stage.show();
        if (visible || mayClose)
            return;
        show();
        requestActivate();
    }

    minimumWidth: 375
    minimumHeight: 553
    title: stage.lead ? stage.lead + " · Noughts" : "Noughts"
    color: Theme.page

    Component.onCompleted: {
        open();
        follow();
    }

    Connections {
        function onClosing(close: CloseEvent) {
            close.accepted = window.mayClose;
            if (window.mayClose)
                return;
            if (window.visibility === Window.Windowed)
                App.windowSize = Qt.size(window.width, window.height);
            App.request_close();
        }

        target: window
    }

    Connections {
        function onReported() {
            window.follow();
        }

        function onMay_close() {
            window.mayClose = true;
            window.close();
        }

        function onBeckoned() {
            if (!window.active)
                window.alert(0);
        }

        target: App
    }

    Stage {
        id: stage

        anchors.fill: parent
        focus: true
    }

    Shortcut {
        sequence: "Ctrl+Q"
        autoRepeat: false
        onActivated: window.close()
    }

    Shortcut {
        sequence: "F11"
        autoRepeat: false
        onActivated: window.visibility === Window.FullScreen ? window.showNormal() : window.showFullScreen()
    }
}
