import QtQuick
import QtQuick.Layouts
import Noughts

// A screen: a way back and a title above its content.
FocusScope {
    id: page

    property string title
    property string subtitle
    property bool hasHeader: true
    property real widest: 1180
    property real tallest: height
    default property alias content: body.data
    property alias tools: toolRow.data

    signal back
    // The window was asked to close while a game is under way.
    signal closeRefused

    focus: true
    Keys.onEscapePressed: back()
    Accessible.role: Accessible.Pane
    Accessible.name: title

    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(parent.width - 32, page.widest)
        height: Math.min(parent.height - 28, page.tallest)
        spacing: 12

        RowLayout {
            visible: page.hasHeader
            spacing: 14

            FlatButton {
                text: "‹  " + qsTr("Back")
                Accessible.name: qsTr("Back")
                onClicked: page.back()
            }

            Column {
                Layout.fillWidth: true

                Label {
                    width: parent.width
                    text: page.title
                    strong: true
                    font.pixelSize: 24
                    maximumLineCount: 1
                    elide: Text.ElideRight
                }

                Caption {
                    width: parent.width
                    visible: text !== ""
                    text: page.subtitle
                }
            }

            Row {
                id: toolRow

                spacing: 8
            }
        }

        Item {
            id: body

            Layout.fillWidth: true
            Layout.fillHeight: true
        }
    }
}
