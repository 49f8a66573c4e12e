pragma ComponentBehavior: Bound
import QtQuick
import Noughts

Item {
    id: row

    property var stars
    property int side: Theme.units(1)
    // Of the newest, for it to pop.
    property real lastScale: 1

    implicitWidth: side * (stars?.of ?? 0)
    implicitHeight: side
    visible: Boolean(stars)
    Accessible.role: Accessible.Graphic
    Accessible.name: stars?.label ?? ""

    Repeater {
        model: row.stars?.of ?? 0

        Art {
            id: place

            required property int index
            readonly property int earned: row.stars?.count ?? 0

            x: Math.round((row.width - row.implicitWidth) / 2) + index * row.side
            y: Math.round((row.height - height) / 2)
            width: row.side
            height: row.side
            name: "star"
            colour: index < earned ? Theme.star : Theme.cellEdge
            scale: index === earned - 1 ? row.lastScale : 1

            Art {
                anchors { fill: parent; margins: Math.max(2, Math.round(row.side / 12)) }
                name: "star"
                colour: place.index < place.earned ? Theme.main : Theme.card
            }
        }
    }
}
