pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Noughts

// The course of a reviewed game, its moves, and the coach's word on the one that is shown.
ColumnLayout {
    id: panel

    readonly property ReviewView review: App.review

    signal tryAsked

    spacing: 8

    Label {
        Layout.fillWidth: true
        text: panel.review.summary
        font.pixelSize: 14
    }

    Rectangle {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(84, panel.height * 0.19)
        radius: 10
        color: Theme.background

        Piece {
            x: 4
            y: 6
            width: 18
            height: 18
            isX: true
            looksHuman: panel.review.xLooksHuman
        }

        Piece {
            x: 4
            y: parent.height - 36
            width: 18
            height: 18
            isX: false
            looksHuman: !panel.review.xLooksHuman
        }

        EvaluationGraph {
            anchors { fill: parent; margins: 6; leftMargin: 26 }
            source: panel.review
            xColour: Theme.colour(true, panel.review.xLooksHuman)
            oColour: Theme.colour(false, !panel.review.xLooksHuman)
            ink: Theme.ink
            cursorColour: Theme.marker
            Accessible.role: Accessible.Chart
            Accessible.name: qsTr("The course of the game")
        }
    }

    Caption {
        Layout.fillWidth: true
        text: qsTr("Solid bars are proved, pale ones estimated.")
        font.pixelSize: 12
    }

    GridView {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        model: panel.review.entries
        cellWidth: Math.floor(width / 4)
        cellHeight: 28
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Moves")

        delegate: Pressable {
            id: entry

            required property int index
            required property var modelData

            width: list.cellWidth - 3
            height: list.cellHeight - 3
            horizontalPadding: 3
            focusPolicy: Qt.NoFocus
            prominent: index + 1 === panel.review.shown
            restingFace: prominent ? Theme.accent : modelData.sign === "" ? Theme.panel : Theme.background
            restingInk: prominent ? Theme.accentInk : modelData.sign === "" ? Theme.ink : Theme.alarm
            Accessible.name: modelData.name
            onClicked: panel.review.shown = index + 1

            contentItem: Label {
                text: `${entry.index + 1}. ${entry.modelData.cell}${entry.modelData.sign}`
                color: entry.ink
                strong: entry.modelData.sign !== ""
                font.pixelSize: 14
                wrapMode: Text.NoWrap
                fontSizeMode: Text.HorizontalFit
                verticalAlignment: Text.AlignVCenter
                Accessible.ignored: true
            }
        }

        Connections {
            function onMoved() {
                list.positionViewAtIndex(panel.review.shown - 1, GridView.Contain);
            }

            target: panel.review
        }
    }

    // Of one height whatever it says, so that no button moves under the pointer.
    Column {
        Layout.fillWidth: true
        Layout.preferredHeight: 116
        spacing: 2

        Label {
            width: parent.width
            text: panel.review.headline
            strong: true
            font.pixelSize: 15
        }

        Label {
            width: parent.width
            height: 116 - y
            text: panel.review.remarks
            font.pixelSize: 14
            fontSizeMode: Text.VerticalFit
            minimumPixelSize: 11
        }
    }

    GridLayout {
        columns: 2
        columnSpacing: 6
        rowSpacing: 6

        Command {
            Layout.columnSpan: 2
            text: qsTr("Try it again")
            prominent: panel.review.mistake
            enabled: panel.review.shown > 0
            onClicked: panel.tryAsked()
        }

        Command {
            text: qsTr("Next mistake")
            enabled: panel.review.nextMistake > 0
            onClicked: panel.review.shown = panel.review.nextMistake
        }

        Command {
            text: qsTr("Analyse")
            onClicked: {
                panel.review.analyse();
                Navigation.analyse();
            }
        }
    }

    component Command: FlatButton {
        Layout.fillWidth: true
        horizontalPadding: 6
    }
}
