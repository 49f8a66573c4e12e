import QtQuick
import Noughts

// Tells a screen reader what has just happened.
Item {
    id: announcer

    function say(text: string) {
        Accessible.name = text;
        App.alert(announcer);
    }

    Accessible.role: Accessible.AlertMessage
}
