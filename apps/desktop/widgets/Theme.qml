pragma Singleton
import QtQuick
import Noughts

// Every colour of the three themes, and the piece that each side wears.
QtObject {
    readonly property int index: App.preferences.theme
    readonly property list<string> names: [qsTr("Classic"), qsTr("Forest"), qsTr("High Contrast")]

    readonly property color background: ["#ffffff", "#d9f2c9", "#505050"][index]
    readonly property color lines: ["#000000", "#17491f", "#d3d3d3"][index]
    readonly property color ink: ["#16181d", "#12331a", "#ffffff"][index]
    readonly property color softInk: ["#565c6b", "#35573a", "#e4e4e4"][index]
    readonly property color panel: ["#f4f5f8", "#c8e8b5", "#3c3c3c"][index]
    readonly property color button: ["#e6e8ef", "#b0d99a", "#242424"][index]
    readonly property color accent: ["#1f5fd0", "#1b6129", "#ffd400"][index]
    readonly property color accentInk: ["#ffffff", "#f4ffec", "#000000"][index]
    readonly property color alarm: ["#b3171f", "#9c1020", "#ffc4b8"][index]
    readonly property color playable: ["#fff1bf", "#fdfbd6", "#5e7592"][index]
    readonly property color marker: ["#e08a00", "#b85200", "#ffb000"][index]
    readonly property color focus: ["#7a2fe0", "#1247b8", "#19e3ff"][index]
    readonly property color advice: ["#0e7d43", "#0b5f8a", "#6dff9e"][index]

    readonly property bool animated: App.preferences.animated

    function art(isX: bool, looksHuman: bool): string {
        return [isX ? "x" : "o", looksHuman ? "flower" : "fruit", "fill"][index];
    }

    function colour(isX: bool, looksHuman: bool): color {
        const chosen = isX ? App.preferences.xColour : App.preferences.oColour;
        return [chosen, looksHuman ? "#7a4fd6" : "#ec2f3f", looksHuman ? "#000000" : "#ffffff"][index];
    }
}
