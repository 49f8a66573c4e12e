import QtQuick
import Noughts

Rectangle {
    color: Theme.panel
    radius: 16
}
