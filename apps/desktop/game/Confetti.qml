pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// One throw from the two bottom corners. Between throws it has no items and costs nothing.
Item {
    id: confetti

    readonly property list<color> colours: ["#ec2f3f", "#ffc928", "#3fae49", "#1f8fff", "#b06bff", "#ff7ab8"]
    readonly property bool flying: flight.running
    property real time: 0

    function toss() {
        if (Theme.animated)
            flight.restart();
    }

    function settle() {
        flight.stop();
    }

    objectName: "confetti"
    clip: true

    NumberAnimation {
        id: flight

        target: confetti
        property: "time"
        from: 0
        to: 1
        duration: 2400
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
            width: confetti.height / 48
            height: width * 0.6
            color: confetti.colours[Math.floor(index / 2) % confetti.colours.length]
            rotation: spin * confetti.time
            antialiasing: true
        }
    }
}
