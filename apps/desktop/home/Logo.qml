pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// The name, beside four pieces that spin in.
Row {
    id: logo

    property real size: 56
    property bool animated: false
    property real progress: 1

    function stage(from: real, to: real): real {
        return Math.max(0, Math.min(1, (progress - from) / (to - from)));
    }

    objectName: "logo"
    spacing: size / 4
    Accessible.role: Accessible.Graphic
    Accessible.name: "Noughts"

    NumberAnimation {
        target: logo
        property: "progress"
        running: logo.animated
        from: 0
        to: 1
        duration: 900
    }

    Grid {
        anchors.verticalCenter: parent.verticalCenter
        columns: 2

        Repeater {
            model: 4

            Piece {
                required property int index
                readonly property real arrival: logo.stage(index * 0.13, index * 0.13 + 0.35)

                isX: index === 0 || index === 3
                implicitWidth: Math.round(logo.size * 0.62)
                opacity: arrival
                scale: arrival + Math.sin(arrival * Math.PI) * 0.6
                rotation: (1 - arrival) * -120
                Accessible.ignored: true
            }
        }
    }

    Label {
        anchors.verticalCenter: parent.verticalCenter
        text: "Noughts"
        strong: true
        font.pixelSize: logo.size
        opacity: logo.stage(0.3, 0.9)
        transform: Translate { x: Math.pow(1 - logo.stage(0.3, 1), 3) * logo.size }
        Accessible.ignored: true
    }
}
