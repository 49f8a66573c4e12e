pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Noughts

// Shows a PagedList. It is one stop for Tab; the arrow keys move within it.
Card {
    id: card

    required property string name
    required property PagedList entries
    property string selectedKey
    property string emptyText
    property bool showsLabels: true
    readonly property alias count: list.count

    signal selected(string key)
    signal activated(string key)

    FocusRing {
        focused: list.activeFocus
        radius: 19
    }

    Caption {
        anchors.centerIn: parent
        visible: list.count === 0
        text: card.emptyText
    }

    ListView {
        id: list

        property int selectedIndex: -1

        function move(by: int) {
            currentIndex = Math.max(0, Math.min(count - 1, selectedIndex + by));
            if (currentItem)
                card.selected((currentItem as EntryRow).key);
        }

        anchors { fill: parent; margins: 6 }
        model: card.entries
        clip: true
        spacing: 2
        keyNavigationEnabled: false
        highlightMoveDuration: 0
        activeFocusOnTab: count > 0 || activeFocus
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}
        Accessible.role: Accessible.List
        Accessible.name: card.name
        Keys.onUpPressed: move(-1)
        Keys.onDownPressed: move(1)
        Keys.onPressed: event => {
            event.accepted = event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown;
            if (event.accepted)
                move(event.key === Qt.Key_PageUp ? -8 : 8);
        }

        delegate: EntryRow {
            required property int index

            function follow() {
                if (selected)
                    list.selectedIndex = index;
            }

            width: list.width - (list.contentHeight > list.height ? 12 : 0)
            selected: key === card.selectedKey
            showsLabel: card.showsLabels
            onSelectedChanged: follow()
            Component.onCompleted: follow()
            onClicked: {
                card.selected(key);
                card.activated(key);
            }
        }
    }
}
