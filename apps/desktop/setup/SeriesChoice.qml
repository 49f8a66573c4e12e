import QtQuick
import Noughts

Choice {
    required property GameForm form

    title: qsTr("How many games?")
    options: [qsTr("One game"), qsTr("Best of three")]
    current: form.games === 1 ? 0 : 1
    onPicked: index => form.games = index === 0 ? 1 : 3
}
