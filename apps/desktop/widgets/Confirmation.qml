import QtQuick
import QtQuick.Templates as T
import Noughts

// A modal question. Escape declines it.
T.Popup {
    id: popup

    property string text
    property string detail
    required property string acceptText
    // A third answer, if there is one.
    property string alternativeText
    property string declineText: qsTr("Cancel")
    property alias extra: extraColumn.data
    property bool closesOnAccept: true
    required property Item owner
    property Item focusBefore

    signal accepted
    signal alternativeChosen

    parent: T.Overlay.overlay
    anchors.centerIn: parent
    width: Math.max(420, buttons.width + 2 * padding)
    height: column.implicitHeight + 2 * padding
    padding: 24
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape
    onAboutToShow: {
        focusBefore = owner.Window.activeFocusItem;
        InputWatch.scene_changed();
    }
    onOpened: accept.forceActiveFocus()
    onClosed: {
        owner.forceActiveFocus();
        if (focusBefore && focusBefore.enabled)
            focusBefore.forceActiveFocus();
        InputWatch.scene_changed();
    }

    T.Overlay.modal: Rectangle {
        color: "#99000000"
    }

    background: Card {
        color: Theme.background
        border { width: 1; color: Theme.softInk }
    }

    Column {
        id: column

        width: popup.availableWidth
        spacing: 14
        Accessible.role: Accessible.Dialog
        Accessible.name: popup.text

        Label {
            width: parent.width
            text: popup.text
            strong: true
            font.pixelSize: 20
        }

        Label {
            width: parent.width
            visible: text !== ""
            text: popup.detail
        }

        Column {
            id: extraColumn

            width: parent.width
            spacing: 8
        }

        Row {
            id: buttons

            anchors.right: parent.right
            spacing: 10

            FlatButton {
                id: accept

                text: popup.acceptText
                prominent: true
                onClicked: {
                    if (popup.closesOnAccept)
                        popup.close();
                    popup.accepted();
                }
            }

            FlatButton {
                visible: text !== ""
                text: popup.alternativeText
                onClicked: {
                    popup.close();
                    popup.alternativeChosen();
                }
            }

            FlatButton {
                text: popup.declineText
                onClicked: popup.close()
            }
        }
    }
}
