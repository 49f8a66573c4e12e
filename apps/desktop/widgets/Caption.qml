import QtQuick
import Noughts

Label {
    color: Theme.softInk
    font.pixelSize: Theme.smallText
}
