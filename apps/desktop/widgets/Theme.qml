pragma Singleton
import QtQuick
import Noughts

// The report's colours, and the sizes of art/sizes.json in pixels.
QtObject {
    property var look: ({ colours: {} })
    property size room

    readonly property bool isCalm: look.isCalm ?? false
    readonly property bool isDark: look.isDark ?? false
    readonly property bool hasStones: ["black", "white"].includes(look.pieces?.x.art)
    readonly property color page: colour("page")
    readonly property color card: colour("card")
    readonly property color edge: colour("edge")
    readonly property color ink: colour("ink")
    readonly property color softInk: colour("softInk")
    readonly property color cellEdge: colour("cellEdge")
    readonly property color main: colour("main")
    readonly property color mainEdge: colour("mainEdge")
    readonly property color mainInk: colour("mainInk")
    readonly property color star: colour("star")
    readonly property color wood: colour("wood")
    readonly property color alarm: colour("alarm")
    readonly property color advice: colour("advice")
    readonly property color focus: colour("focus")

    readonly property var sizes: Sizes.all
    readonly property real unit: Math.max(sizes.unit.least, Math.min(room.width / sizes.unit.inWidth, room.height / sizes.unit.inHeight, sizes.unit.most))
    readonly property int gap: pixels("gap")
    readonly property int control: pixels("control")
    readonly property int controlRadius: pixels("controlRadius")
    readonly property int cardRadius: pixels("cardRadius")
    readonly property int cardPadding: pixels("cardPadding")
    readonly property int lip: pixels("lip")
    readonly property int smallText: pixels("smallText")
    readonly property int text: pixels("text")
    readonly property int largeText: pixels("largeText")
    readonly property int titleText: pixels("titleText")
    readonly property int headlineText: pixels("headlineText")
    readonly property int frame: units(0.17)

    function colour(name: string): string {
        return look.colours[name] ?? "transparent";
    }

    function units(count: real): int {
        return Math.round(count * unit);
    }

    function pixels(name: string): int {
        return units(sizes.units[name]);
    }

    function duration(name: string): int {
        return isCalm ? 0 : sizes.milliseconds[name];
    }

    // A card's colour with that share of another.
    function wash(tone: color, share: real): color {
        return Qt.tint(card, Qt.alpha(tone, share));
    }
}
