import QtQuick

// A file dialog that is loaded only when it is needed, since it is slow to create.
Loader {
    id: chooser

    required property string title
    required property list<string> filters
    property bool saves: false

    signal chosen(url file)

    function open() {
        setSource("FileChooserDialog.qml", { chooser: chooser });
    }

    visible: false
}
