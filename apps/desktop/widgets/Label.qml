import QtQuick
import Noughts

// All text goes through this, so that a name is never read as markup.
Text {
    property bool strong: true

    visible: text !== ""
    color: Theme.ink
    font { family: strong ? "Quicksand" : "Quicksand Medium"; bold: strong; pixelSize: Theme.text }
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
