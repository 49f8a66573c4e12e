import QtQuick
import QtQuick.Layouts
import Noughts

// A page whose visible items stand side by side.
Page {
    default property alias columns: row.data
    property alias spacing: row.spacing

    widest: Math.max(1180, height * 1.6)

    RowLayout {
        id: row

        anchors.fill: parent
        spacing: 16
    }
}
