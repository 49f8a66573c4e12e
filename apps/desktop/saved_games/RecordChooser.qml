import QtQuick
import Noughts

// Chooses a file of games, and asks for its encoding if that is needed.
FileChooser {
    id: chooser

    required property Item owner
    property url file

    signal ready(url chosen, string encoding)

    // `reason` is why the file needs another encoding, or nothing.
    function askIf(reason: string) {
        asking.detail = reason;
        if (reason !== "")
            asking.open();
    }

    filter: qsTr("Game records") + " (*.txt *.sgf *.psq)"
    onChosen: chosen => {
        file = chosen;
        encoding.clear();
        ready(chosen, "");
    }

    Confirmation {
        id: asking

        owner: chooser.owner
        text: qsTr("Which encoding does the file have?")
        acceptText: qsTr("Read it")
        onAccepted: chooser.ready(chooser.file, encoding.text.trim())

        extra: Field {
            id: encoding

            width: parent.width
            label: qsTr("Encoding")
            placeholderText: label
        }
    }
}
