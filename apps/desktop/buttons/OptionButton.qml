pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// One of a choice's options.
Pressable {
    id: button

    required property var option
    property bool isPicked: false
    readonly property bool isPictured: Boolean(option.picture ?? option.face ?? option.swatch)

    text: option.label
    hasTip: Boolean(option.colour ?? option.isUnlabelled)
    isFramed: isPicked
    horizontalPadding: Theme.units(isPictured || option.colour ? 0.3 : 0.95)
    verticalPadding: Theme.units(isPictured ? 0.45 : 0.2)
    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: isPicked
    Accessible.description: option.stars?.label ?? ""

    contentItem: Lineup {
        spacing: Theme.units(0.15)
        stretches: !button.isPictured

        Portrait {
            picture: button.option.picture
            face: button.option.face
            side: Theme.units(button.option.picture ? 4.4 : 3.2)
        }

        Lazy {
            active: Boolean(button.option.swatch ?? button.option.colour)
            part: button.option.swatch ? swatch : blob
        }

        Label {
            readonly property bool grows: true

            text: button.hasTip ? "" : button.text
            font.pixelSize: button.isPictured ? Theme.smallText : Theme.text
            // One long word shrinks instead of breaking.
            wrapMode: text.includes(" ") ? Text.Wrap : Text.NoWrap
            fontSizeMode: button.isPictured && wrapMode === Text.NoWrap ? Text.HorizontalFit : Text.FixedSize
            minimumPixelSize: Theme.units(0.7)
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            Accessible.ignored: true
        }

        Stars {
            stars: button.option.stars
            side: Theme.units(0.9)
        }
    }

    Component {
        id: blob

        Item {
            Rectangle {
                anchors.centerIn: parent
                width: Theme.units(1.7)
                height: width
                radius: width / 2
                color: button.option.colour ?? "transparent"
            }
        }
    }

    Component {
        id: swatch

        Rectangle {
            implicitHeight: Theme.units(3)
            radius: Theme.units(0.55)
            color: button.option.swatch?.page ?? "transparent"
            border.color: Theme.cellEdge

            Row {
                anchors.centerIn: parent

                Piece { piece: button.option.swatch?.pieces.x }
                Piece { piece: button.option.swatch?.pieces.o }
            }
        }
    }
}
