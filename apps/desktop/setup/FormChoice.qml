import Noughts

// One of a form's `choices`.
Choice {
    required property FormView form
    required property string name

    width: parent.width
    title: form.choices[name].title
    options: form.choices[name].options
    current: form.choices[name].current
    onPicked: index => form.pick(name, index)
}
