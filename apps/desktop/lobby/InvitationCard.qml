import QtQuick
import QtQuick.Layouts
import Noughts

// The three ways to bring a friend in, and who can use them.
RowLayout {
    function takeFocus() {
        copy.forceActiveFocus();
    }

    spacing: 24

    ColumnLayout {
        spacing: 6

        Caption {
            Layout.fillWidth: true
            text: qsTr("Send this link. Your friend needs only a browser.")
        }

        Rectangle {
            Layout.fillWidth: true
            Layout.preferredHeight: link.height + 20
            radius: 10
            color: Theme.background

            Label {
                id: link

                objectName: "link"
                x: 12
                y: 10
                width: parent.width - 24
                text: App.online.link
                font.pixelSize: 15
                wrapMode: Text.WrapAnywhere
                maximumLineCount: 3
                elide: Text.ElideRight
            }
        }

        CopyButton {
            id: copy

            Layout.fillWidth: true
            implicitHeight: 44
            prominent: true
        }

        Caption {
            Layout.fillWidth: true
            Layout.topMargin: 14
            text: qsTr("Or they can type this code at {0}").replace("{0}", () => App.online.server)
        }

        Label {
            objectName: "code"
            text: App.online.code
            strong: true
            font { pixelSize: 38; letterSpacing: 6 }
        }

        Label {
            Layout.fillWidth: true
            Layout.topMargin: 8
            text: App.online.reach
            font.pixelSize: 14
        }
    }

    QrPicture {
        objectName: "qr"
        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: 222
        Layout.preferredHeight: 222
        text: App.online.link
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("The link as a QR code")
    }
}
