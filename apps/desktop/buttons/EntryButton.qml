import QtQuick
import Noughts

RichButton {
    id: entry

    property int pictureSide: Theme.units(2.8)
    property int titleSize: Theme.text

    horizontalPadding: Theme.gap
    verticalPadding: Theme.units(0.45)
    contentItem: parts

    Lineup {
        id: parts

        shares: Array.from(visibleChildren, part => part === words ? 1 : 0)
        spacing: Theme.gap
        standing: 0.5
        stretches: true

        Label {
            leftPadding: Math.max(0, Theme.units(0.6) * (2 - text.length)) / 2
            rightPadding: leftPadding
            text: entry.block.number ?? ""
            color: Theme.softInk
        }

        Portrait {
            picture: entry.block.picture
            face: entry.block.face
            side: entry.pictureSide
        }

        Lineup {
            id: words

            spacing: Theme.units(entry.block.percent === undefined ? 0.1 : 0.3)

            Label {
                text: entry.text
                font.pixelSize: entry.titleSize
                Accessible.ignored: true
            }

            Caption {
                text: entry.block.detail ?? ""
            }

            Bar {
                visible: entry.block.percent !== undefined
                percent: entry.block.percent ?? 0
            }
        }

        Stars {
            stars: entry.block.stars
        }

        Label {
            text: entry.block.value ?? ""
            color: Theme.star
        }

        Loader {
            active: entry.block.isDone ?? false
            visible: active
            source: "Tick.qml"
        }
    }
}
