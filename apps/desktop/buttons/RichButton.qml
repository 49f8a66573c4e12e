import QtQuick
import Noughts

// What the buttons share that have more to show than a word.
Pressable {
    required property var block

    objectName: block.key
    text: block.label
    isDisabled: block.isDisabled ?? false
    isFramed: block.isCurrent ?? false
    repeats: block.repeats ?? false
    onActivated: App.act(block.key)
    Accessible.name: block.spoken ?? text
    Accessible.description: [block.number, block.detail, block.value, block.stars?.label].filter(Boolean).join(", ")
}
