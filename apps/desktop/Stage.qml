import QtQuick
import Noughts

// Draws each report: its view, and over that its dialog and notices. It sees that keys reach one.
FocusScope {
    id: stage

    property var report: ({})
    // For the title bar.
    readonly property string lead: report.view?.call ?? report.view?.title ?? ""
    readonly property View front: dialog.view ?? screen.view
    readonly property Item focused: Window.activeFocusItem

    // `fresh`, but with each part of `old` that is equal, so that `===` finds what has changed.
    function shared(old: var, fresh: var): var {
        if (!old || !fresh || typeof old !== "object" || typeof fresh !== "object")
            return fresh;
        const merged = fresh.length === undefined ? {} : [];
        const names = Object.keys(fresh);
        let isSame = names.length === Object.keys(old).length;
        for (const name of names) {
            merged[name] = shared(old[name], fresh[name]);
            isSame = isSame && merged[name] === old[name];
        }
        return isSame ? old : merged;
    }

    function show() {
        const before = report;
        const now = report = shared(before, App.report);
        if (now.look !== before.look)
            Theme.look = now.look;
        Scene.hasBoard = now.view.layout === "board";
        Scene.hasDialog = Boolean(now.dialog);
        const isNewView = now.visit !== before.visit || now.view.layout !== before.view?.layout;
        if (isNewView) {
            Scene.announcement = "";
            load(screen, Scene.hasBoard ? "TableView" : "SheetView", now.view);
        } else if (now.view !== before.view) {
            screen.view.content = now.view;
        }
        if (isNewView || !now.dialog !== !before.dialog || now.dialog?.title !== before.dialog?.title)
            load(dialog, now.dialog ? "DialogView" : "", now.dialog);
        else if (now.dialog !== before.dialog)
            dialog.view.content = now.dialog;
        if (now.notices !== before.notices)
            tell(now.notices ?? []);
        keepFocus();
    }

    function load(into: Layer, name: string, content: var) {
        if (!into.view && !name)
            return;
        into.open(name, content);
        Scene.tipped = null;
        InputWatch.scene_changed();
    }

    function tell(blocks: var) {
        if (notices.view && blocks.length > 0)
            notices.view.content = blocks;
        else
            load(notices, blocks.length > 0 ? "Notices" : "", blocks);
    }

    // When the item with the focus goes, or a dialog comes over it, the view in front takes it.
    function keepFocus() {
        const isKept = focused && focused.visible && (Scene.holds(front, focused) || Scene.holds(notices, focused));
        if (front && !isKept)
            front.takeFocus();
    }

    onFocusedChanged: if (focused) Scene.later(keepFocus)
    Keys.onEscapePressed: event => {
        const key = dialog.view ? "close" : report.view?.back?.key;
        if (key && !event.isAutoRepeat)
            App.act(key);
    }
    Keys.onRightPressed: Scene.passFocus(focused, true)
    Keys.onDownPressed: Scene.passFocus(focused, true)
    Keys.onLeftPressed: Scene.passFocus(focused, false)
    Keys.onUpPressed: Scene.passFocus(focused, false)

    Connections {
        function onAnnounced(text: string) {
            Scene.announcement = text;
            App.alert(announcer);
        }

        function onCelebrated() {
            confetti.open(Theme.isCalm ? "" : "Confetti", null);
        }

        target: App
    }

    Layer {
        id: screen

        enabled: !dialog.view
    }

    Layer {
        id: dialog

        objectName: "dialog"
    }

    Layer {
        id: notices

        objectName: "notices"
        // A key that a notice has no use for belongs to the view.
        Keys.forwardTo: stage.front ? [stage.front] : []
    }

    Layer {
        id: confetti
    }

    Loader {
        source: Scene.tipped ? "Tip.qml" : ""
    }

    Item {
        id: announcer

        Accessible.role: Accessible.AlertMessage
        Accessible.name: Scene.announcement
    }
}
