import QtQuick
import Noughts

// Holds one View at a time. In Qt 6.4 a Loader cannot load a file whose components are bound.
Item {
    id: holder

    property View view: null

    // With no name, it only empties the layer.
    function open(name: string, content: var) {
        const old = view;
        view = name ? Scene.make(name, holder, { content: content }) as View : null;
        if (!old)
            return;
        old.visible = false;
        old.destroy();
    }

    anchors.fill: parent
}
