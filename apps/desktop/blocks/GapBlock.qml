import QtQuick

// Keeps the place of a command that has gone.
Item {
    required property var block
}
