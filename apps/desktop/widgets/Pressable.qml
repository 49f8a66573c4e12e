import QtQuick
import QtQuick.Templates as T
import Noughts

// What all buttons share: a lip that a press sinks, and use by keyboard.
T.AbstractButton {
    id: control

    property bool isPrimary: false
    property bool isDisabled: false
    property bool isFramed: false
    // It has no ground until the mouse is over it.
    property bool isBare: false
    // A double click presses it twice.
    property bool repeats: false
    property bool hasTip: false
    property int radius: Theme.controlRadius
    property color face: isBright ? Theme.main : isFramed ? Theme.wash(Theme.main, Theme.isDark ? 0.08 : 0.2) : Theme.card
    property color ink: isDisabled ? Theme.wash(Theme.ink, 0.4) : isBright ? Theme.mainInk : Theme.ink
    readonly property bool isBright: isPrimary && !isDisabled
    readonly property bool isLit: hovered && !isDisabled && enabled
    readonly property int sinking: down && !isBare ? Theme.lip : 0

    signal activated

    function activate() {
        if (isDisabled)
            return;
        if (!repeats)
            InputWatch.scene_changed();
        activated();
    }

    implicitWidth: Math.max(Theme.control, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.control, implicitContentHeight + topPadding + bottomPadding)
    horizontalPadding: Theme.units(1)
    verticalPadding: Theme.units(0.2)
    topPadding: verticalPadding + sinking
    bottomPadding: verticalPadding + Theme.lip - sinking
    topInset: sinking
    hoverEnabled: true
    // A click beside a board leaves the keys with the board.
    focusPolicy: Scene.hasBoard && !Scene.hasDialog ? Qt.TabFocus : Qt.StrongFocus
    // Disabled at once, it would hand the rest of a run of Enters to something else.
    enabled: !isDisabled || activeFocus
    // Qt reports the second half of a double click as released, but not as clicked.
    onReleased: activate()
    onHoveredChanged: {
        if (hovered && hasTip)
            Scene.tipped = control;
        else if (Scene.tipped === control)
            Scene.tipped = null;
    }
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: activate()
    Keys.onReturnPressed: event => { if (!event.isAutoRepeat) activate(); }
    Keys.onEnterPressed: event => { if (!event.isAutoRepeat) activate(); }

    background: Surface {
        visible: !control.isBare || control.isLit || control.isFramed
        radius: control.radius
        color: control.isFramed ? (Theme.isDark ? Theme.main : Theme.ink) : control.isBright ? Theme.mainEdge : Theme.edge
        face: control.isLit ? Qt.tint(control.face, Qt.alpha(control.isBright ? Theme.card : Theme.main, 0.18)) : control.face
        rim: control.isBright ? face : color
        rimWidth: control.isFramed ? Theme.frame - 1 : 1
        isSunk: control.down || control.isDisabled || (control.isBare && !control.isFramed)
    }

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }

    FocusRing {
        roundness: control.radius
    }
}
