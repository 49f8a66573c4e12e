pragma Singleton
import QtQuick

// Which screen is showing: Login, Menu, Setup, Game, Ranking, SavedGames or Settings.
QtObject {
    property string screen: "Login"
}
