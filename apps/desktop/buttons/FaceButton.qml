import QtQuick
import Noughts

RichButton {
    id: button

    isBare: true
    horizontalPadding: Theme.units(0.2)
    verticalPadding: Theme.units(0.3)

    contentItem: Lineup {
        spacing: Theme.units(0.1)

        Portrait {
            face: button.block.face
            side: Theme.units(4.6)
        }

        Line {
            text: button.text
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }

        Stars {
            stars: button.block.stars
        }
    }
}
