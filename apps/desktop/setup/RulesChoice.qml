import QtQuick
import Noughts

// The size of a custom board, and the ways to play a game that has two.
Column {
    id: rules

    required property FormView form

    visible: form.choices.variant.options.length > 1

    Row {
        visible: rules.form.custom
        spacing: 12

        NumberField {
            title: qsTr("Width")
            value: rules.form.columns
            onEdited: value => rules.form.columns = value
        }

        NumberField {
            title: qsTr("Height")
            value: rules.form.rows
            onEdited: value => rules.form.rows = value
        }

        NumberField {
            title: qsTr("How many in a row")
            value: rules.form.length
            onEdited: value => rules.form.length = value
        }
    }

    FormChoice {
        form: rules.form
        name: "variant"
    }
}
