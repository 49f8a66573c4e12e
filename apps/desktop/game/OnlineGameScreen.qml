import QtQuick
import Noughts

GameScreen {
    id: page

    game: App.online
    backTo: "Menu"

    Connections {
        function onCancelled() {
            page.leaveThen(page.goBack);
        }

        target: App.online
    }
}
