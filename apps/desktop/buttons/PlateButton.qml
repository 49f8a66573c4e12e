import QtQuick
import Noughts

EntryButton {
    radius: Theme.cardRadius
    horizontalPadding: Theme.cardPadding
    verticalPadding: Theme.gap
    pictureSide: Theme.units(3.6)
    titleSize: Theme.units(1.15)
}
