pragma Singleton
import QtQuick

// What the parts of the window share.
QtObject {
    property bool hasBoard: false
    property bool hasDialog: false
    // The item under the mouse that shows its name as a tip.
    property Item tipped
    property string announcement

    // A type's file is read when the first of its items is made.
    function make(type: string, parent: Item, properties: var): Item {
        const component = Qt.createComponent(type + ".qml");
        if (component.status === Component.Error)
            console.warn(component.errorString());
        return component.createObject(parent, properties) as Item;
    }

    // Once, when the current change is complete.
    function later(action: var) {
        // Qt 6.4's qmllint does not know that this is a method.
        Qt.callLater(action); // qmllint disable
    }

    function isAmong(word: var, words: string): bool {
        return words.split(" ").includes(word);
    }

    function holds(ancestor: Item, item: Item): bool {
        for (let above = item?.parent; above; above = above.parent) {
            if (above === ancestor)
                return true;
        }
        return false;
    }

    // The first visible item within `root` that passes the test, or null.
    function find(root: Item, test: var): Item {
        for (let index = 0; index < root.children.length; ++index) {
            const child = root.children[index];
            const found = !child.visible ? null : test(child) ? child : find(child, test);
            if (found)
                return found;
        }
        return null;
    }

    function passFocus(from: Item, forward: bool) {
        from.nextItemInFocusChain(forward).forceActiveFocus(Qt.TabFocusReason);
    }

    // The shares of at most that many equal columns, so that the last row is about as full as any.
    function grid(count: int, most: real): var {
        const rows = Math.ceil(count / Math.max(1, Math.floor(most)));
        return Array(count > 0 ? Math.ceil(count / rows) : 1).fill(1);
    }
}
