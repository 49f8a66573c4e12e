import Noughts

Choice {
    title: qsTr("Theme")
    options: Theme.names
    current: Theme.index
    showsDots: true
    onPicked: index => App.preferences.theme = index
}
