import QtQuick
import QtQuick.Layouts
import Noughts

Page {
    title: qsTr("Menu")
    hasHeader: false
    widest: Math.max(860, height)
    onBack: Navigation.screen = "Login"
    Component.onCompleted: {
        App.players.refresh();
        App.savedGames.refresh();
        App.seats.select_latest();
    }

    ColumnLayout {
        anchors.centerIn: parent
        width: parent.width - 16
        spacing: 12

        RowLayout {
            Layout.bottomMargin: returning.visible ? 0 : 12
            spacing: 14

            Logo {
                animated: Theme.animated
            }

            Column {
                Layout.fillWidth: true

                Label {
                    width: parent.width
                    text: App.players.current
                    strong: true
                    font.pixelSize: 18
                    horizontalAlignment: Text.AlignRight
                    maximumLineCount: 1
                    elide: Text.ElideRight
                }

                Caption {
                    anchors.right: parent.right
                    text: App.players.currentPoints
                }
            }

            FlatButton {
                text: qsTr("Switch player")
                onClicked: Navigation.screen = "Login"
            }
        }

        FlatButton {
            id: returning

            Layout.fillWidth: true
            visible: App.seats.label !== ""
            restingFace: Theme.playable
            text: qsTr("Return to the game") + ": " + App.seats.label
            Accessible.name: qsTr("Return to the game")
            Accessible.description: App.seats.label
            onClicked: if (App.seats.return_to_selected()) Navigation.goOnline()
        }

        RowLayout {
            spacing: 12

            Large {
                focus: true
                prominent: true
                text: qsTr("Play now")
                detail: App.setup.quickGame
                onClicked: {
                    App.setup.start_quickly();
                    Navigation.screen = "Game";
                }
            }

            Large {
                enabled: App.savedGames.latest !== ""
                text: qsTr("Continue")
                detail: enabled ? App.savedGames.latest : qsTr("There is no unfinished game.")
                onClicked: if (App.savedGames.resume_latest()) Navigation.screen = "Game"
            }

            Large {
                text: qsTr("Learn")
                detail: qsTr("Lessons, puzzles, analysis")
                onClicked: Navigation.screen = "Learn"
            }
        }

        RowLayout {
            spacing: 12

            Repeater {
                model: App.setup.games

                GameTile {
                    required property var modelData

                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    Layout.preferredHeight: width + 32
                    text: modelData.title
                    game: modelData.name
                    picture: modelData.picture.split(" ")
                }
            }
        }

        RowLayout {
            spacing: 12

            Online {
                text: qsTr("Invite a friend")
                detail: qsTr("Send a link, and play online")
                onClicked: setUpOnline(OnlineForm.Friend)
            }

            Online {
                text: qsTr("Find an opponent")
                detail: qsTr("Anyone on a server")
                onClicked: setUpOnline(OnlineForm.Anyone)
            }

            Online {
                text: qsTr("Join a game")
                detail: qsTr("By a link or a code")
                onClicked: {
                    App.joining.open();
                    Navigation.screen = "Join";
                }
            }
        }

        RowLayout {
            spacing: 12

            Entry {
                text: qsTr("Ranking")
                onClicked: Navigation.screen = "Ranking"
            }

            Entry {
                text: qsTr("Saved games")
                onClicked: Navigation.screen = "SavedGames"
            }

            Entry {
                text: qsTr("Settings")
                onClicked: Navigation.screen = "Settings"
            }

            Entry {
                text: qsTr("Exit")
                onClicked: Window.window.close()
            }
        }
    }

    component Large: BigButton {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }

    component Online: Large {
        function setUpOnline(rival: int) {
            App.onlineSetup.open();
            App.onlineSetup.rival = rival;
            Navigation.screen = "OnlineSetup";
        }

        textSize: 18
    }

    component Entry: FlatButton {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        implicitHeight: 48
    }
}
