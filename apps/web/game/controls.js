import { button, html, setText } from "../base/dom.js";
import { openDialog } from "../base/widgets.js";
import { t } from "../base/words.js";
import { linkTo } from "../shell/router.js";

/** @import { Action } from "../server/protocol.js" */
/** @import { RemoteGame } from "../server/remote_game.js" */
/** @import { View } from "../server/view.js" */

/** The buttons for a game's actions, and the offer that awaits an answer. */
export class Controls {
  #game;
  /** @type {Map<HTMLButtonElement, Action>} */
  #actions = new Map();
  /** @type {HTMLDialogElement | undefined} */
  #confirmation;

  #offerText = html("p");
  #accept = this.#button(t("Agree"), "accept", "primary");
  #decline = this.#button("", "decline");
  #offer = html("div", { class: "prompt offer" }, this.#offerText, this.#accept, this.#decline);

  #takeback = this.#button(t("Take back"), "takeback");
  #draw = this.#button(t("Offer a draw"), "draw");
  #resign = button(t("Resign"), () => this.#confirmResignation());
  #cancel = this.#button(t("Cancel the game"), "cancel");
  #rematch = this.#button("", "rematch", "primary");
  #menu = linkTo(html("a", { class: "button" }, t("Menu")), "");

  /** @param {RemoteGame} game */
  constructor(game) {
    this.#game = game;
    this.#actions.set(this.#resign, "resign");
    const row = [this.#takeback, this.#draw, this.#cancel, this.#resign, this.#rematch, this.#menu];
    this.element = html(
      "div",
      { class: "controls" },
      this.#offer,
      html("div", { class: "buttons" }, ...row),
    );
  }

  /**
   * @param {View} view
   * @param {string} offerText
   */
  show({ setup, now }, offerText) {
    const isPlaying = setup.you !== null && now.result === "open";
    const isOwnOffer = now.offer?.by === setup.you;
    for (const [control, action] of this.#actions) {
      control.disabled = this.#game.link !== "live" || !now.can.includes(action);
    }

    this.#offer.hidden = !now.offer;
    this.#offer.classList.toggle("urgent", now.can.includes("accept"));
    setText(this.#offerText, offerText);
    this.#accept.hidden = !now.can.includes("accept");
    this.#decline.hidden = !now.can.includes("decline");
    setText(this.#decline, isOwnOffer ? t("Withdraw") : t("Decline"));

    this.#cancel.hidden = !now.can.includes("cancel");
    this.#takeback.hidden = !isPlaying;
    this.#resign.hidden = !isPlaying || !this.#cancel.hidden;
    this.#draw.hidden = !isPlaying || Boolean(setup.computers.x ?? setup.computers.o);
    this.#rematch.hidden = isPlaying || !setup.you || Boolean(now.offer);
    setText(this.#rematch, now.standings?.result === "open" ? t("Next game") : t("Rematch"));
    this.#menu.hidden = isPlaying;
    if (this.#resign.disabled) this.close();
  }

  close() {
    this.#confirmation?.close();
  }

  /**
   * @param {string} label
   * @param {Action} action
   * @param {string} [kind]
   */
  #button(label, action, kind) {
    const control = button(label, () => this.#game.act(action), kind);
    this.#actions.set(control, action);
    return control;
  }

  #confirmResignation() {
    const resign = () => {
      this.close();
      this.#game.act("resign");
    };
    this.#confirmation = openDialog(
      html("h2", {}, t("Resign this game?")),
      html(
        "div",
        { class: "buttons" },
        button(t("Play on"), () => this.close()),
        button(t("Resign"), resign, "primary"),
      ),
    );
  }
}
