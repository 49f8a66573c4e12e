import Noughts

// What closing the window would do to online games.
Confirmation {
    property bool hosting

    text: hosting ? qsTr("Close Noughts and stop its server?") : qsTr("Leave the unfinished game?")
    detail: hosting ? qsTr("The games that this computer hosts will pause, and their links will not open. They go on when you return to one of them from the menu.") : App.online.screen.leaving.detail
    acceptText: qsTr("Exit")
    declineText: qsTr("Stay")
    onAboutToShow: hosting = App.online.is_hosting()
}
