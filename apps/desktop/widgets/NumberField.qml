import QtQuick
import Noughts

// Takes any number: the core says which are possible.
Column {
    id: number

    required property string title
    required property int value

    signal edited(int value)

    spacing: 5

    Caption {
        text: number.title
    }

    Field {
        function step(by: int) {
            number.edited(Math.max(0, number.value + by));
            text = number.value;
        }

        width: Math.max(96, parent.children[0].width)
        implicitHeight: 36
        label: number.title
        inputMethodHints: Qt.ImhDigitsOnly
        validator: RegularExpressionValidator { regularExpression: /[0-9]{0,5}/ }
        onTextEdited: number.edited(Number(text))
        Component.onCompleted: text = number.value
        Keys.onUpPressed: step(1)
        Keys.onDownPressed: step(-1)
    }
}
