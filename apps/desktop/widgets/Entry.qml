import QtQuick
import QtQuick.Templates as T
import Noughts

// One line to type in.
T.TextField {
    id: entry

    property bool isWrong: false

    implicitWidth: Theme.units(10)
    implicitHeight: Theme.control
    leftPadding: Theme.gap
    rightPadding: Theme.gap
    maximumLength: 2000
    color: Theme.ink
    selectionColor: Theme.main
    selectedTextColor: Theme.mainInk
    selectByMouse: true
    font { family: "Quicksand"; bold: true; pixelSize: Theme.text }
    verticalAlignment: TextInput.AlignVCenter
    background: EntryGround { isFocused: entry.activeFocus; isWrong: entry.isWrong }
}
