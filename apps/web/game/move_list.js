import { html, setAttributes } from "../base/dom.js";
import { iconButton } from "../base/icons.js";
import { t } from "../base/words.js";
import { clamp } from "../board/cells.js";

/** @import { Move } from "../server/view.js" */

/** The moves so far, and the way back through them. */
export class MoveList {
  #lookAt;
  /** @type {Move[]} */
  #moves = [];
  #ply = 0;
  #list = html("ol", { tabindex: 0, "aria-label": t("Moves"), "data-empty": t("No moves yet.") });
  #back = [
    iconButton("first", t("First move"), () => this.#go(1)),
    iconButton("previous", t("Previous move"), () => this.#go(this.#ply - 1)),
  ];
  #forward = [
    iconButton("next", t("Next move"), () => this.#go(this.#ply + 1)),
    iconButton("last", t("Present position"), () => this.#go(Infinity)),
  ];

  element = html(
    "div",
    { class: "moves" },
    this.#list,
    html("div", { class: "buttons" }, ...this.#back, ...this.#forward),
  );

  /** @param {(ply: number) => void} lookAt Asks for the position after so many moves. */
  constructor(lookAt) {
    this.#lookAt = lookAt;
    this.#list.addEventListener("click", ({ target }) => {
      const index = [...this.#list.children].findIndex((item) => item === target);
      if (index >= 0) this.#go(index + 1);
    });
    this.element.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
      if (!step || event.altKey) return;
      event.preventDefault();
      this.#go(this.#ply + step);
    });
  }

  /**
   * @param {Move[]} moves
   * @param {number} ply How many of them the board shows.
   */
  show(moves, ply) {
    if (moves === this.#moves && ply === this.#ply) return;
    const list = this.#list;
    const changed = this.#moves.findIndex(({ cell }, index) => cell !== moves[index]?.cell);
    const kept = changed < 0 ? this.#moves.length : changed;
    while (list.childElementCount > kept) list.lastElementChild?.remove();
    for (const { cell, drawn } of moves.slice(kept)) {
      list.append(html("li", {}, drawn ? `${cell} @${drawn}` : cell));
    }
    const hasMoved = ply !== this.#ply;
    [this.#moves, this.#ply] = [moves, ply];

    // A disabled button would drop the focus in mid-replay.
    for (const step of this.#back) setAttributes(step, { "aria-disabled": String(ply <= 1) });
    for (const step of this.#forward) {
      setAttributes(step, { "aria-disabled": String(ply === moves.length) });
    }
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = list.children[ply - 1];
    if (!(current instanceof HTMLElement)) return;
    current.setAttribute("aria-current", "step");
    if (hasMoved) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  }

  /** @param {(string | undefined)[]} signs For each move: "??" or "?!" for a mistake. */
  annotate(signs) {
    [...this.#list.children].forEach((item, index) =>
      setAttributes(item, { "data-sign": signs[index] }),
    );
  }

  /** @param {number} ply */
  #go(ply) {
    if (this.#moves.length > 0) this.#lookAt(clamp(ply, 1, this.#moves.length));
  }
}
