pragma Singleton
import QtQuick

// Which screen is showing, by the name of its file without "Screen.qml".
QtObject {
    property string screen: "Login"
    property bool isBackFromReview: false
    // Where to go back to if an online game never begins.
    property string beforeOnline: "Menu"

    // Where Back leads from each of these screens.
    property string beforeGame: "Menu"
    property string beforeReview: "Menu"
    property string beforeAnalysis: "Learn"

    function review() {
        beforeGame = "Menu";
        beforeReview = screen;
        screen = "Review";
    }

    function leaveReview() {
        isBackFromReview = true;
        screen = beforeReview;
        isBackFromReview = false;
    }

    function analyse() {
        beforeAnalysis = screen;
        screen = "Analysis";
    }

    function goOnline() {
        beforeOnline = screen;
        screen = "Waiting";
    }
}
