pragma Singleton
import QtQuick

// Which screen is showing, by the name of its file without "Screen.qml".
QtObject {
    property string screen: "Login"
    // Where to go back to if an online game never begins.
    property string beforeOnline: "Menu"

    function goOnline() {
        beforeOnline = screen;
        screen = "Waiting";
    }
}
