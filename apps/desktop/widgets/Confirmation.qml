import QtQuick
import Noughts

Question {
    id: question

    required property string acceptText

    signal accepted

    onOpened: accept.forceActiveFocus()

    answers: FlatButton {
        id: accept

        text: question.acceptText
        prominent: true
        onClicked: {
            question.close();
            question.accepted();
        }
    }
}
