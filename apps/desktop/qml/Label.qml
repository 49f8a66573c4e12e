import QtQuick
import Noughts

// All text goes through this, so that a name is never read as markup.
Text {
    color: Theme.ink
    font { pixelSize: 16; weight: Font.Medium }
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
