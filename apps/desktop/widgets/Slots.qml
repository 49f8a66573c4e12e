import QtQuick

// A repeater that only ever adds items, so that none loses the focus when another comes or goes.
// Items past `wanted` must hide themselves.
Repeater {
    property int wanted

    function grow() {
        while (slots.count < wanted)
            slots.append({ slot: slots.count });
    }

    model: ListModel {
        id: slots
    }
    onWantedChanged: grow()
    Component.onCompleted: grow()
}
