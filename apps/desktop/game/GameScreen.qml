import QtQuick
import QtQuick.Layouts
import Noughts

SplitPage {
    id: page

    property GameView game: App.local
    readonly property var screen: game.screen
    property string backTo: Navigation.beforeGame
    // What to do once the player has said what becomes of the unfinished game.
    property var afterLeaving

    function leaveThen(next: var) {
        afterLeaving = next;
        if (game.underWay)
            leaving.open();
        else
            proceed();
    }

    function proceed() {
        const next = afterLeaving;
        game.leave();
        next();
    }

    function goBack() {
        const next = backTo;
        Navigation.beforeGame = "Menu";
        Navigation.screen = next;
    }

    function press(button: var) {
        if (button.confirmation.question !== "") {
            confirming.button = button;
            confirming.open();
        } else if (button.action !== "review") {
            game.act(button.action);
        } else if (App.review.start(game)) {
            Navigation.review();
        }
    }

    title: screen.title
    subtitle: area.board.zoomable ? "" : screen.goal
    onBack: leaveThen(goBack)
    onCloseRefused: leaveThen(() => page.Window.window.close())
    tools: ZoomButtons {
        board: area.board
    }

    PlayArea {
        id: area

        game: page.game
        page: page
        suggested: again.visible && again.enabled ? again : menu

        FlatButton {
            id: again

            Layout.fillWidth: true
            visible: text !== ""
            enabled: page.screen.playOn.enabled
            text: page.screen.playOn.label
            prominent: true
            onClicked: page.press(page.screen.playOn)
            onEnabledChanged: if (!enabled && focus) area.board.forceActiveFocus()
        }
        FlatButton {
            id: menu

            Layout.fillWidth: true
            text: page.backTo === "Menu" ? qsTr("Menu") : qsTr("Back")
            onClicked: page.back()
        }
    }

    GamePanel {
        Layout.preferredWidth: 272
        Layout.fillHeight: true
        game: page.game
        onFocusReleased: area.board.forceActiveFocus()
        onPressed: button => page.press(button)
        onOpponentAsked: index => page.leaveThen(() => App.local.change_opponent(index))
    }

    Shortcut {
        enabled: page.game === App.local
        sequence: "Ctrl+H"
        onActivated: if (page.game.takesMoves) page.game.act("hint")
    }
    Shortcut {
        enabled: page.game === App.local
        sequence: "Ctrl+Z"
        onActivated: page.game.act("takeback")
    }
    Shortcut {
        enabled: page.game === App.local
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        onActivated: page.game.act("redo")
    }

    Confirmation {
        id: confirming

        property var button: page.screen.playOn
        // The question was about a game that has ended meanwhile.
        readonly property bool isMoot: page.screen.ended

        owner: page
        text: button.confirmation.question
        acceptText: button.confirmation.yes
        declineText: button.confirmation.no
        onAccepted: page.game.act(button.action)
        onIsMootChanged: close()
    }

    Confirmation {
        id: leaving

        owner: page
        text: page.screen.leaving.question
        detail: page.screen.leaving.detail
        acceptText: page.screen.leaving.yes
        alternativeText: page.screen.discard.label
        declineText: page.screen.leaving.no
        onTextChanged: if (text === "") close()
        onAccepted: page.proceed()
        onAlternativeChosen: {
            page.press(page.screen.discard);
            page.proceed();
        }
    }
}
