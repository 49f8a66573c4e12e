import QtQuick
import Noughts

Row {
    id: sides

    required property FormView form

    FormChoice { width: parent.width * 0.5; form: sides.form; name: "mark" }
    FormChoice { width: parent.width * 0.5; form: sides.form; name: "first" }
}
