import QtQuick

// One layer of the window, which draws one part of the report.
Item {
    property var content

    // Called when the focus is nowhere within it.
    signal takeFocus

    anchors.fill: parent
}
