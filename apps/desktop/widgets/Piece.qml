import QtQuick
import Noughts

// A report's Piece.
Art {
    property var piece

    implicitWidth: Theme.units(2.2)
    implicitHeight: implicitWidth
    name: piece?.art ?? ""
    colour: piece?.colour ?? Theme.ink
}
