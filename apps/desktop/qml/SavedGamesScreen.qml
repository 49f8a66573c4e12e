import QtQuick
import QtQuick.Layouts
import Noughts

Page {
    id: page

    readonly property Library library: App.library

    title: qsTr("Saved games")
    widest: Math.max(1180, height * 1.5)
    onBack: Navigation.screen = "Menu"
    Component.onCompleted: library.select_newest()

    tools: FlatButton {
        text: qsTr("Import")
        onClicked: importFile.open()
    }

    RowLayout {
        anchors.fill: parent
        spacing: 16

        EntryList {
            Layout.fillHeight: true
            Layout.fillWidth: page.library.selected === ""
            Layout.preferredWidth: Math.min(parent.width * 0.44, 460)
            name: page.title
            entries: page.library.games
            emptyText: qsTr("There are no saved games.")
            selectedKey: page.library.selected
            onSelected: key => page.library.selected = key
        }

        ColumnLayout {
            visible: page.library.selected !== ""
            spacing: 8

            Board {
                id: board

                Layout.fillWidth: true
                Layout.fillHeight: true
                objectName: "board"
                source: page.library
                activeFocusOnTab: true
                Accessible.role: Accessible.Table
                Accessible.name: qsTr("Board")
                Accessible.description: page.library.caption
                Keys.onLeftPressed: page.library.shown -= 1
                Keys.onRightPressed: page.library.shown += 1
                Keys.onUpPressed: zoom(1.3)
                Keys.onDownPressed: zoom(1 / 1.3)

                FocusRing {}

                Connections {
                    function onMoved() {
                        board.reveal_last_move();
                    }

                    target: page.library
                }
            }

            Caption {
                Layout.fillWidth: true
                Layout.preferredHeight: 38
                text: page.library.caption
                fontSizeMode: Text.VerticalFit
                minimumPixelSize: 11
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }

            RowLayout {
                spacing: 6

                Step { text: "|‹"; name: qsTr("First move"); to: 0 }
                Step { text: "‹"; name: qsTr("Previous move"); to: page.library.shown - 1 }
                Step { text: "›"; name: qsTr("Next move"); to: page.library.shown + 1 }
                Step { text: "›|"; name: qsTr("Last move"); to: page.library.moves }
            }

            RowLayout {
                spacing: 6

                FlatButton {
                    Layout.fillWidth: true
                    visible: page.library.unfinished
                    prominent: true
                    text: qsTr("Continue")
                    onClicked: if (page.library.resume_selected()) Navigation.screen = "Game"
                }

                FlatButton {
                    Layout.fillWidth: true
                    text: qsTr("Export")
                    onClicked: exportFile.open()
                }

                FlatButton {
                    Layout.fillWidth: true
                    text: qsTr("Delete")
                    onClicked: deleting.open()
                }
            }
        }
    }

    Confirmation {
        id: deleting

        owner: page
        text: page.library.deletionQuestion
        acceptText: qsTr("Delete")
        onAccepted: page.library.delete_selected()
    }

    FileChooser {
        id: importFile

        title: qsTr("File to import")
        filter: qsTr("Game records") + " (*.txt *.sgf *.psq)"
        onChosen: file => page.library.import_file(file)
    }

    FileChooser {
        id: exportFile

        title: qsTr("File to write, ending in .txt, .sgf or .psq")
        filter: importFile.filter
        newName: `noughts-${page.library.selected}.txt`
        onChosen: file => page.library.export_file(file)
    }

    component Step: FlatButton {
        required property string name
        required property int to

        Layout.fillWidth: true
        Layout.preferredWidth: 1
        textSize: 24
        Accessible.name: name
        onClicked: App.library.shown = to
    }
}
