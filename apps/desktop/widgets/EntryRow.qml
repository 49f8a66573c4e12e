import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Noughts

T.AbstractButton {
    id: row

    required property string key
    required property string label
    required property string title
    required property string detail
    required property string value
    property bool selected: false
    property bool showsLabel: true
    readonly property color restingFace: selected ? Theme.accent : Theme.panel
    readonly property color restingInk: selected ? Theme.accentInk : Theme.ink
    readonly property color ink: hovered && !selected ? restingFace : restingInk

    implicitHeight: implicitContentHeight + 16
    horizontalPadding: 12
    hoverEnabled: true
    focusPolicy: Qt.ClickFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: title
    Accessible.description: `${label} ${detail} ${value}`
    Accessible.selected: selected
    Accessible.onPressAction: clicked()
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        radius: 10
        color: row.hovered && !row.selected ? row.restingInk : row.restingFace
    }

    contentItem: RowLayout {
        spacing: 12

        Caption {
            Layout.minimumWidth: 22
            visible: row.showsLabel
            text: row.label
            color: row.ink
            horizontalAlignment: Text.AlignRight
        }

        Column {
            Layout.fillWidth: true

            Label {
                width: parent.width
                text: row.title
                color: row.ink
                strong: true
                font.pixelSize: row.detail === "" ? 17 : 14
                maximumLineCount: 2
                elide: Text.ElideRight
                Accessible.ignored: true
            }

            Caption {
                width: parent.width
                visible: text !== ""
                text: row.detail
                color: row.ink
                font.pixelSize: 13
            }
        }

        Label {
            text: row.value
            color: row.ink
        }
    }
}
