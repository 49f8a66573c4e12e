import { button, html, setText } from "../base/dom.js";
import { t } from "../base/words.js";
import { other } from "../server/protocol.js";
import { announce } from "../shell/notices.js";
import { clockFace } from "./names.js";

/** @import { RemoteGame } from "../server/remote_game.js" */

/** An opponent who only reloads the page is back before this. */
const graceMs = 2000;

/** Tells a player that their opponent is away, and counts down to claiming the win. */
export class Absence {
  #game;
  #text = html("p");
  #claim;
  /** @type {number | undefined} */
  #since;

  /** @param {RemoteGame} game */
  constructor(game) {
    this.#game = game;
    this.#claim = button(t("Claim the win"), () => game.act("claim"), "primary");
    this.element = html("div", { class: "prompt absence", hidden: true }, this.#text, this.#claim);
  }

  /** @param {import("./narrator.js").Narrator} narrator */
  tick(narrator) {
    const { view, link, ageMs } = this.#game;
    if (!view?.setup.you) return;
    const { away, offer, result, claim_in_ms: claimInMs } = view.now;
    const opponent = other(view.setup.you);
    const isAway = away?.includes(opponent) && result === "open" && link === "live";
    this.#since = isAway ? (this.#since ?? performance.now()) : undefined;
    if (this.#since === undefined || performance.now() - this.#since < graceMs) {
      this.element.hidden = true;
      return;
    }

    const leftMs = claimInMs === undefined ? Infinity : claimInMs - ageMs;
    const name = narrator.label(opponent);
    const text =
      leftMs > 0 && leftMs < Infinity
        ? t("{0} is away. You may claim the win in {1}.", name, clockFace(leftMs + 999))
        : t("{0} is away.", name);
    if (this.element.hidden) announce(text);
    if (leftMs <= 0 && (this.element.hidden || this.#claim.hidden)) {
      announce(t("You may claim the win."));
    }
    setText(this.#text, text);
    this.#claim.hidden = leftMs > 0;
    this.element.classList.toggle("urgent", leftMs <= 0 && !offer);
    this.element.hidden = false;
  }
}
