import QtQuick
import QtQuick.Layouts
import Noughts

Page {
    id: page

    readonly property SavedGamesView library: App.library

    title: qsTr("Saved games")
    widest: Math.max(1180, height * 1.5)
    onBack: Navigation.screen = "Menu"
    Component.onCompleted: Navigation.isBackFromReview ? library.refresh() : library.select_newest()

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

            ReplayBoard {
                Layout.fillWidth: true
                Layout.fillHeight: true
                source: page.library
                Accessible.description: page.library.caption
                onStepped: by => page.library.shown += by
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

            StepButtons {
                shown: page.library.shown
                moves: page.library.moves
                onAsked: count => page.library.shown = count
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
                    visible: !page.library.unfinished
                    prominent: true
                    text: qsTr("Review")
                    onClicked: if (App.review.start(page.library)) Navigation.review()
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

    RecordChooser {
        id: importFile

        owner: page
        title: qsTr("File to import")
        onReady: (chosen, encoding) => askIf(page.library.import_file(chosen, encoding))
    }

    FileChooser {
        id: exportFile

        title: qsTr("File to write, ending in .txt, .sgf or .psq")
        filter: importFile.filter
        newName: `noughts-${page.library.selected}.txt`
        onChosen: file => page.library.export_file(file)
    }
}
