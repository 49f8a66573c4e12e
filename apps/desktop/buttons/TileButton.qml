import QtQuick
import Noughts

RichButton {
    id: tile

    radius: Theme.cardRadius
    horizontalPadding: Theme.gap
    verticalPadding: Theme.units(width < Theme.units(13) ? 0.8 : 1.2)

    contentItem: Lineup {
        spacing: Theme.units(0.15)

        Portrait {
            picture: tile.block.picture
            face: tile.block.face
            side: Math.min(Theme.units(11), tile.width * 0.7)
        }

        Label {
            topPadding: Theme.units(0.5)
            text: tile.text
            font.pixelSize: Theme.largeText
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }

        Caption {
            text: tile.block.detail ?? ""
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Loader {
        anchors { top: parent.top; right: parent.right; margins: Theme.gap }
        active: tile.block.isDone ?? false
        source: "Tick.qml"
    }
}
