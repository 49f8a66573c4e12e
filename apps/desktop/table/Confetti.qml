pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// One throw from the two bottom corners. After it, it has no items and costs nothing.
View {
    id: confetti

    readonly property var colours: [Theme.main, Theme.look.pieces.x.colour, Theme.look.pieces.o.colour, Theme.advice, Theme.focus]
    readonly property bool flying: flight.running && !Theme.isCalm
    property real time

    objectName: "confetti"

    NumberAnimation on time {
        id: flight

        from: 0
        to: 1
        duration: Theme.sizes.milliseconds.confetti
    }

    Repeater {
        model: confetti.flying ? 90 : 0

        Rectangle {
            required property int index
            readonly property real reach: 0.08 + Math.random() * 0.8
            readonly property real lift: 0.45 + Math.random() * 0.75
            readonly property real spin: (Math.random() - 0.5) * 2400
            // Air slows each piece, so it shoots out and then drifts down.
            readonly property real thrown: 1 - Math.pow(1 - confetti.time, 5)

            x: confetti.width * (index % 2 === 0 ? reach * thrown : 1 - reach * thrown) + 12 * Math.sin(spin * confetti.time / 90)
            y: confetti.height * (1 - lift * thrown + 1.25 * confetti.time * confetti.time)
            width: Theme.units(0.85)
            height: width * 0.55
            radius: height / 3
            color: confetti.colours[Math.floor(index / 2) % confetti.colours.length]
            rotation: spin * confetti.time
        }
    }
}
