import QtQuick
import QtQuick.Dialogs
import Noughts

FileDialog {
    required property FileChooser chooser

    objectName: "fileDialog"
    title: chooser.title
    nameFilters: chooser.filters
    fileMode: chooser.saves ? FileDialog.SaveFile : FileDialog.OpenFile
    onAccepted: chooser.chosen(selectedFile)
    Component.onCompleted: open()
}
