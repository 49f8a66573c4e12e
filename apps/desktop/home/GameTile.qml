pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// A game on the menu, with a little board: `picture` has a string for each row, as in `Description`.
Pressable {
    id: tile

    required property string game
    required property var picture
    // Lines are drawn heavier round blocks of this many cells.
    readonly property int block: picture.length === 9 ? 3 : 1

    onClicked: {
        App.setup.open(game);
        Navigation.screen = "Setup";
    }

    Item {
        anchors { fill: parent; margins: 8 }

        Rectangle {
            id: paper

            readonly property int columns: String(tile.picture[0]).length
            readonly property int rows: tile.picture.length
            readonly property int cell: (width - 12) / Math.max(columns, rows)

            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.min(parent.width - 8, parent.height - 32)
            height: width
            radius: 8
            color: Theme.background

            Item {
                id: grid

                anchors.centerIn: parent
                width: paper.columns * paper.cell
                height: paper.rows * paper.cell

                Repeater {
                    model: [...tile.picture.join("")].map((letter, at) => ".?".includes(letter) ? -1 : at).filter(at => at >= 0)

                    Art {
                        required property int modelData
                        readonly property int row: Math.floor(modelData / paper.columns)
                        readonly property string letter: tile.picture[row][modelData % paper.columns]
                        readonly property bool isX: letter.toLowerCase() === "x"

                        x: modelData % paper.columns * paper.cell
                        y: row * paper.cell
                        // A capital has won its whole block.
                        width: paper.cell * (letter === letter.toLowerCase() ? 1 : tile.block)
                        height: width
                        z: width > paper.cell ? 1 : 0
                        name: Theme.art(isX, isX)
                        colour: Theme.colour(isX, isX)
                    }
                }

                Repeater {
                    model: paper.columns + paper.rows - 2

                    Rectangle {
                        required property int index
                        readonly property bool upright: index < paper.columns - 1
                        readonly property int line: upright ? index + 1 : index - paper.columns + 2
                        readonly property bool heavy: paper.columns === 3 || (tile.block > 1 && line % tile.block === 0)

                        x: upright ? line * paper.cell - 1 : 0
                        y: upright ? 0 : line * paper.cell - 1
                        width: upright ? (heavy ? 2 : 1) : grid.width
                        height: upright ? grid.height : (heavy ? 2 : 1)
                        color: Theme.lines
                        opacity: heavy ? 1 : 0.3
                    }
                }

                Art {
                    anchors.centerIn: parent
                    visible: tile.picture.join("").includes("?")
                    width: paper.cell * 3
                    height: width
                    name: "die"
                }
            }
        }

        Label {
            anchors.bottom: parent.bottom
            width: parent.width
            text: tile.text
            color: tile.ink
            strong: true
            font.pixelSize: 16
            wrapMode: Text.NoWrap
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }
}
