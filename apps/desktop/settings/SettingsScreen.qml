import QtQuick
import Noughts

Page {
    title: qsTr("Settings")
    widest: 620
    tallest: 652
    onBack: Navigation.screen = "Menu"

    Card {
        width: parent.width
        height: Math.min(parent.height, list.contentHeight)

        ScrollColumn {
            id: list

            anchors.fill: parent
            margin: 22
            spacing: 20

            LanguageChoice {
                width: parent.width
            }

            ThemeChoice {
                width: parent.width
            }

            ColourChoice {
                title: qsTr("Colour of X in the Classic theme")
                mark: "x"
                current: App.preferences.xColour
                onPicked: colour => App.preferences.xColour = colour
            }

            ColourChoice {
                title: qsTr("Colour of O in the Classic theme")
                mark: "o"
                current: App.preferences.oColour
                onPicked: colour => App.preferences.oColour = colour
            }

            Choice {
                width: parent.width
                title: qsTr("Animation")
                options: [qsTr("On"), qsTr("Off")]
                current: App.preferences.animated ? 0 : 1
                onPicked: index => App.preferences.animated = index === 0
            }

            DataTransfer {
                width: parent.width
            }
        }
    }
}
