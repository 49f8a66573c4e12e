import QtQuick
import Noughts

Item {
    id: card

    required property var block
    property string within
    // A card on a dialog needs no second ground.
    readonly property int padding: within === "dialog" ? 0 : Theme.cardPadding

    implicitHeight: column.implicitHeight + 2 * padding + Theme.lip
    Accessible.role: Accessible.Grouping
    Accessible.name: block.title ?? ""

    Surface {
        anchors.fill: parent
        visible: card.padding > 0
    }

    Lineup {
        id: column

        x: card.padding
        y: card.padding
        width: card.width - 2 * card.padding
        spacing: Theme.units(0.55)

        Label {
            text: card.block.title ?? ""
            font.pixelSize: Theme.largeText
            Accessible.role: Accessible.Heading
        }

        Blocks {
            blocks: card.block.items
            within: "card"
        }
    }
}
