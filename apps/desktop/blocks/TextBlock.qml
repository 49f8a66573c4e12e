import QtQuick
import Noughts

Label {
    id: words

    required property var block
    property string within
    readonly property string tone: block.style ?? ""
    readonly property bool isTerm: within === "terms"
    readonly property bool isByBoard: Scene.isAmong(within, "notes note tight")

    text: block.sentences.join(" ")
    strong: isTerm || within === "note" || within === "tight" || (tone !== "" && tone !== "empty" && (tone !== "soft" || within === "words"))
    color: ({ soft: Theme.softInk, empty: Theme.softInk, advice: Theme.advice, trouble: Theme.alarm })[tone] ?? Theme.ink
    font.pixelSize: {
        if (within === "lesson")
            return tone === "strong" ? Theme.units(1.5) : Theme.units(1.15);
        if (within === "tight" || isTerm || (tone === "soft" && (isByBoard || within === "words")))
            return Theme.smallText;
        return tone === "code" ? Theme.headlineText : tone === "strong" ? (isByBoard ? Theme.units(1.1) : Theme.largeText) : Theme.text;
    }
    font.letterSpacing: tone === "code" ? Theme.units(0.1) : 0
    horizontalAlignment: tone === "empty" || within === "lesson" ? Text.AlignHCenter : Text.AlignLeft
    padding: tone === "empty" ? Theme.units(2) : isTerm ? Theme.units(0.35) : 0
    leftPadding: isTerm ? Theme.gap : padding
    rightPadding: leftPadding

    Rectangle {
        z: -1
        anchors.fill: parent
        visible: words.isTerm
        radius: Theme.controlRadius
        color: Theme.page
        border.color: Theme.edge
    }
}
