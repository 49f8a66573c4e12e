import QtQuick
import QtQuick.Layouts
import Noughts

SplitPage {
    id: page

    readonly property SavedGamesView saved: App.savedGames

    title: qsTr("Saved games")
    widest: Math.max(1180, height * 1.5)
    onBack: Navigation.screen = "Menu"
    Component.onCompleted: Navigation.isBackFromReview ? saved.refresh() : saved.select_newest()

    tools: FlatButton {
        text: qsTr("Import")
        onClicked: importFile.open()
    }

    EntryList {
        Layout.fillHeight: true
        Layout.fillWidth: page.saved.selected === ""
        Layout.preferredWidth: Math.min(parent.width * 0.44, 460)
        name: page.title
        entries: page.saved.games
        emptyText: qsTr("There are no saved games.")
        selectedKey: page.saved.selected
        onSelected: key => page.saved.selected = key
    }

    ColumnLayout {
        visible: page.saved.selected !== ""
        spacing: 8

        ReplayBoard {
            Layout.fillWidth: true
            Layout.fillHeight: true
            source: page.saved
            Accessible.description: page.saved.caption
            onStepped: by => page.saved.shown += by
        }

        Caption {
            Layout.fillWidth: true
            Layout.preferredHeight: 38
            text: page.saved.caption
            fontSizeMode: Text.VerticalFit
            minimumPixelSize: 11
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
        }

        StepButtons {
            shown: page.saved.shown
            moves: page.saved.moves
            onAsked: count => page.saved.shown = count
        }

        RowLayout {
            spacing: 6

            FlatButton {
                Layout.fillWidth: true
                visible: page.saved.unfinished
                prominent: true
                text: qsTr("Continue")
                onClicked: if (page.saved.resume_selected()) Navigation.screen = "Game"
            }

            FlatButton {
                Layout.fillWidth: true
                visible: !page.saved.unfinished
                prominent: true
                text: qsTr("Review")
                onClicked: if (App.review.start(page.saved)) Navigation.review()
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

    Confirmation {
        id: deleting

        owner: page
        text: page.saved.deletionQuestion
        acceptText: qsTr("Delete")
        onAccepted: page.saved.delete_selected()
    }

    RecordChooser {
        id: importFile

        owner: page
        title: qsTr("File to import")
        onReady: (chosen, encoding) => askIf(page.saved.import_file(chosen, encoding))
    }

    FileChooser {
        id: exportFile

        title: qsTr("File to write, ending in .txt, .sgf or .psq")
        filter: importFile.filter
        newName: `noughts-${page.saved.selected}.txt`
        onChosen: file => page.saved.export_file(file)
    }
}
