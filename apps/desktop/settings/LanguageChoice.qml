import Noughts

Choice {
    title: qsTr("Language")
    options: App.preferences.languages
    current: App.preferences.language
    onPicked: index => App.preferences.language = index
}
