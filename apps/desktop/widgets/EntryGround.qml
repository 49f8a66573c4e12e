import QtQuick
import Noughts

Rectangle {
    property bool isFocused: false
    property bool isWrong: false

    color: Theme.page
    radius: Theme.controlRadius
    border { width: isFocused || isWrong ? Theme.frame - 1 : 1; color: isWrong ? Theme.alarm : isFocused ? Theme.focus : Theme.cellEdge }
}
