import QtQuick
import Noughts

// All text goes through this, so that a name is never read as markup.
Text {
    property bool strong: false

    color: Theme.ink
    font { family: strong ? "Quicksand" : "Quicksand Medium"; bold: strong; pixelSize: 16 }
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
