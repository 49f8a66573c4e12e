import QtQuick
import QtQuick.Layouts
import Noughts

SplitPage {
    id: page

    readonly property Players players: App.players

    function rename() {
        problem.text = players.rename_selected(newName.text);
        if (problem.text === "")
            renaming.close();
    }

    title: qsTr("Ranking")
    widest: 980
    onBack: Navigation.screen = players.current !== "" ? "Menu" : "Login"
    Component.onCompleted: {
        players.selected = players.current;
        players.refresh();
    }

    tools: [
        FlatButton {
            text: qsTr("Import")
            onClicked: importing.open()
        },
        FlatButton {
            text: qsTr("Export")
            onClicked: exportFile.open()
        }
    ]

    EntryList {
        Layout.fillHeight: true
        Layout.preferredWidth: parent.width * 0.44
        name: page.title
        entries: page.players.ranking
        emptyText: qsTr("Nobody is in the ranking yet.")
        selectedKey: page.players.selected
        onSelected: key => page.players.selected = key
    }

    ScrollColumn {
        Layout.fillWidth: true
        Layout.fillHeight: true
        margin: 8
        opacity: page.players.selectedPoints !== "" ? 1 : 0
        enabled: opacity > 0

        Column {
            width: parent.width

            Label {
                width: parent.width
                text: page.players.selected
                strong: true
                font.pixelSize: 26
            }

            Label {
                text: page.players.selectedPoints
                font.pixelSize: 18
            }
        }

        Row {
            spacing: 8

            FlatButton {
                text: qsTr("Rename")
                onClicked: renaming.open()
            }

            FlatButton {
                text: qsTr("Delete")
                onClicked: deleting.open()
            }
        }

        Caption {
            visible: tallies.count === 0
            text: qsTr("No finished games yet.")
        }

        TallyRow {
            visible: tallies.count > 0
            modelData: [qsTr("Opponent"), qsTr("Wins"), qsTr("Draws"), qsTr("Losses")]
            isHeading: true
        }

        Repeater {
            id: tallies

            model: page.players.tallies

            TallyRow {}
        }
    }

    Confirmation {
        id: renaming

        owner: page
        text: qsTr("Rename")
        acceptText: qsTr("Save")
        closesOnAccept: false
        onAccepted: page.rename()
        onOpened: {
            problem.text = "";
            newName.text = page.players.selected;
            newName.selectAll();
            newName.forceActiveFocus();
        }

        extra: [
            Field {
                id: newName

                width: parent.width
                label: qsTr("New nickname")
                onAccepted: page.rename()
            },
            Caption {
                id: problem

                width: parent.width
                color: Theme.alarm
            }
        ]
    }

    Confirmation {
        id: deleting

        owner: page
        text: page.players.deletionQuestion
        acceptText: qsTr("Delete")
        onAccepted: page.players.delete_selected()
    }

    Confirmation {
        id: importing

        owner: page
        text: qsTr("Points from a dat.txt file.")
        detail: qsTr("Each name is raised to its points in the file.")
        acceptText: qsTr("Choose a file")
        onAccepted: importFile.open()

        extra: Field {
            id: encoding

            width: parent.width
            label: qsTr("Encoding (leave empty to detect it)")
            placeholderText: label
        }
    }

    FileChooser {
        id: importFile

        title: qsTr("File to import")
        filter: "dat.txt (*.txt)"
        onChosen: file => page.players.import_file(file, encoding.text.trim())
    }

    FileChooser {
        id: exportFile

        title: qsTr("File to write")
        filter: importFile.filter
        newName: "dat.txt"
        onChosen: file => page.players.export_file(file)
    }
}
