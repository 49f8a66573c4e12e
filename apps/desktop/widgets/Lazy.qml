import QtQuick

// Makes its part only while it is active. In Qt 6.4 a Loader cannot load a bound component.
Item {
    id: lazy

    required property Component part
    property bool active: true
    property Item item: null
    readonly property Component wanted: active ? part : null

    implicitWidth: item?.implicitWidth ?? 0
    implicitHeight: item?.implicitHeight ?? 0
    visible: active

    function follow() {
        if (item) {
            item.visible = false;
            item.destroy();
        }
        item = wanted?.createObject(lazy) ?? null;
        if (item)
            item.anchors.fill = lazy;
    }

    Component.onCompleted: {
        follow();
        wantedChanged.connect(follow);
    }
}
