import QtQuick
import Noughts

RichButton {
    id: button

    hasTip: Theme.room.width < Theme.units(30)
    horizontalPadding: Theme.units(0.3)
    verticalPadding: 0
    implicitWidth: Math.min(implicitContentWidth + 2 * horizontalPadding, Theme.units(12))

    contentItem: Lineup {
        shares: button.hasTip ? [1] : [0, 1]
        standing: 0.5
        stretches: true

        Portrait {
            face: button.block.face
            side: Theme.units(2.3)
        }

        Label {
            leftPadding: Theme.units(0.4)
            rightPadding: Theme.units(0.6)
            text: button.hasTip ? "" : button.text
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
            Accessible.ignored: true
        }
    }
}
