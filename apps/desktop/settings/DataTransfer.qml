import QtQuick
import Noughts

// Export and import of all of a player's data.
Column {
    id: section

    readonly property DataTransferView transfer: App.dataTransfer

    spacing: 5
    Accessible.role: Accessible.Grouping
    Accessible.name: transfer.title

    Caption {
        text: section.transfer.title
    }

    Label {
        width: parent.width
        text: section.transfer.explanation
        font.pixelSize: 14
    }

    Row {
        topPadding: 4
        spacing: 8

        FlatButton {
            text: section.transfer.exportLabel
            onClicked: exportFile.open()
        }

        FlatButton {
            text: section.transfer.importLabel
            onClicked: importFile.open()
        }
    }

    FileChooser {
        id: exportFile

        title: qsTr("File to write")
        filter: importFile.filter
        newName: section.transfer.fileName
        onChosen: file => section.transfer.export_file(file)
    }

    FileChooser {
        id: importFile

        title: qsTr("File to import")
        filter: section.transfer.title + " (*.json)"
        onChosen: file => section.transfer.import_file(file)
    }
}
