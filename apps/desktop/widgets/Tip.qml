import QtQuick
import Noughts

// The name of a button that shows none.
Rectangle {
    id: tip

    readonly property Pressable owner: Scene.tipped as Pressable
    readonly property point foot: owner?.mapToItem(null, owner.width / 2, owner.height) ?? Qt.point(0, 0)
    readonly property bool isAbove: foot.y + height + Theme.gap > Theme.room.height

    x: Math.max(4, Math.min(Math.round(foot.x - width / 2), Theme.room.width - width - 4))
    y: isAbove ? foot.y - (owner?.height ?? 0) - height - 4 : foot.y + 4
    width: words.width
    height: words.height
    visible: !delay.running
    radius: Theme.units(0.5)
    color: Theme.ink

    Caption {
        id: words

        padding: Theme.units(0.4)
        text: tip.owner?.text ?? ""
        color: Theme.page
        Accessible.ignored: true
    }

    Timer {
        id: delay

        interval: 500
        running: true
    }
}
