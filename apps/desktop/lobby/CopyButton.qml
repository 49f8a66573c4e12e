import QtQuick
import Noughts

// Copies the online game's link, and says so for a moment.
FlatButton {
    id: button

    text: copied.running ? qsTr("Copied") : qsTr("Copy the link")
    onClicked: {
        App.copy(App.online.link);
        copied.restart();
        App.alert(button);
    }

    Timer {
        id: copied

        interval: 2000
    }
}
