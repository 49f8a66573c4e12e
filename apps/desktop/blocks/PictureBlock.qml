import QtQuick
import Noughts

Portrait {
    required property var block
    property string within

    picture: block.picture
    face: block.face
    side: Theme.units(within === "banner" ? 4.2 : block.face ? 6 : within === "card" && Theme.room.width > Theme.units(44) ? 16 : 11)
}
