import QtQuick
import QtQuick.Templates as T
import Noughts

// What all buttons share: flat, inverted under the mouse, and usable by keyboard.
T.AbstractButton {
    id: control

    property bool prominent: false
    property color restingFace: prominent ? Theme.accent : Theme.button
    property color restingInk: prominent ? Theme.accentInk : Theme.ink
    readonly property bool inverted: enabled && (hovered || down)
    readonly property color face: inverted ? restingInk : restingFace
    readonly property color ink: inverted ? restingFace : restingInk

    function passFocus(forward: bool) {
        nextItemInFocusChain(forward).forceActiveFocus(Qt.TabFocusReason);
    }

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: Math.max(38, implicitContentHeight + topPadding + bottomPadding)
    horizontalPadding: 14
    hoverEnabled: true
    focusPolicy: Qt.StrongFocus
    opacity: enabled ? 1 : 0.45
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: clicked()
    Keys.onReturnPressed: event => { if (!event.isAutoRepeat) clicked(); }
    Keys.onEnterPressed: event => { if (!event.isAutoRepeat) clicked(); }
    Keys.onRightPressed: passFocus(true)
    Keys.onDownPressed: passFocus(true)
    Keys.onLeftPressed: passFocus(false)
    Keys.onUpPressed: passFocus(false)

    background: Rectangle {
        color: control.face
        radius: 10
        // Inverted, a prominent button could otherwise vanish into the background.
        border { width: control.prominent ? 2 : 0; color: control.restingFace }
    }

    FocusRing {}
}
