import QtQuick
import Noughts

// A move and its value, and as much of the line after it as there is room for.
RichButton {
    id: line

    property string within
    readonly property bool isTight: within === "tight"

    // It names the font's size, so that a binding follows it.
    function span(words: string): real {
        return letters.font.pixelSize > 0 ? Math.ceil(letters.advanceWidth(words)) : 0;
    }

    implicitHeight: Theme.units(isTight ? 2.9 : Theme.room.width < Theme.units(34) ? 1.6 : 1.9)
    isBare: !isTight && !block.isCurrent
    radius: Theme.units(0.6)
    horizontalPadding: Theme.units(isTight ? 0.1 : 0.4)
    verticalPadding: 0
    bottomPadding: isTight ? Theme.lip : 0
    contentItem: parts

    FontMetrics {
        id: letters

        font: sequel.font
    }

    Item {
        id: parts

        Line {
            id: cell

            width: line.isTight ? parent.width : Math.max(line.span(text + " "), Theme.units(2.2))
            height: parent.height * (line.isTight ? 0.58 : 1)
            text: line.text
            horizontalAlignment: line.isTight ? Text.AlignHCenter : Text.AlignLeft
            Accessible.ignored: true
        }

        Line {
            id: worth

            x: line.isTight ? 0 : cell.width
            y: line.isTight ? cell.height - Theme.lip : 0
            width: line.isTight ? parent.width : Math.max(line.span(text + "  "), Theme.units(2.7))
            height: line.isTight ? parent.height - cell.height : parent.height
            text: line.block.value ?? ""
            color: line.x === 0 && line.y === 0 ? Theme.advice : Theme.ink
            font.pixelSize: line.isTight ? Theme.units(0.8) : Theme.text
            minimumPixelSize: font.pixelSize * 0.7
            horizontalAlignment: cell.horizontalAlignment
            Accessible.ignored: true
        }

        Label {
            id: sequel

            x: worth.x + worth.width
            anchors.verticalCenter: parent.verticalCenter
            text: {
                const cells = line.isTight ? [] : line.block.detail?.split(" ") ?? [];
                while (cells.length > 0 && line.span(cells.join(" ")) > parts.width - x)
                    cells.pop();
                return cells.join(" ");
            }
            color: Theme.softInk
            Accessible.ignored: true
        }
    }
}
