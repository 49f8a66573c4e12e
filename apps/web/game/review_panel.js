import { button, html, setAttributes } from "../base/dom.js";
import { recallText } from "../base/storage.js";
import { t } from "../base/words.js";
import { leadOf } from "../board/pieces.js";
import { explain, fetchReview, tryAgain } from "../server/api.js";
import { go } from "../shell/router.js";
import { CourseGraph } from "./course_graph.js";

/** @import { Review, ReviewedMove, Setup } from "../server/protocol.js" */
/** @import { View } from "../server/view.js" */

/**
 * @typedef {object} Listener
 * @property {(ply: number) => void} lookAt
 * @property {(reason: string) => void} complain
 */

const pollMs = 400;

/** @type {Partial<Record<ReviewedMove["verdict"], string>>} */
const signs = { inaccuracy: "?!", blunder: "??" };

/** The review of a finished game: asking for it, waiting for it, and going through it. */
export class ReviewPanel {
  #setup;
  #listener;
  /** @type {ReviewedMove[]} */
  #moves = [];
  /** @type {CourseGraph | undefined} */
  #graph;
  #ply = 0;
  /** Counts the waits, so that one that was cancelled knows it. */
  #wait = 0;
  #offer = button(t("Review the game"), () => this.#await());

  element = html("div", { class: "review", hidden: true }, this.#offer);

  /**
   * @param {Setup} setup
   * @param {Listener} listener
   */
  constructor(setup, listener) {
    this.#setup = setup;
    this.#listener = listener;
  }

  get signs() {
    return this.#moves.map(({ verdict }) => signs[verdict]);
  }

  /** @param {number} ply From 1. */
  moveAt(ply) {
    return this.#moves[ply - 1];
  }

  /**
   * What to add to the board that shows that move.
   * @param {number} ply
   */
  marksAt(ply) {
    const move = this.moveAt(ply);
    return move && { advised: move.better ?? undefined, isMistake: move.verdict in signs };
  }

  /**
   * @param {View} view
   * @param {number} ply
   */
  show({ moves, now }, ply) {
    this.element.hidden = now.result === "open" || moves.length === 0;
    this.#ply = ply;
    this.#graph?.show(ply);
  }

  close() {
    this.#wait++;
  }

  async #await() {
    const wait = ++this.#wait;
    const bar = html("progress", { "aria-label": t("Review the game") });
    this.#become(
      html(
        "div",
        {},
        bar,
        button(t("Cancel"), () => this.#giveUp()),
      ),
    );
    try {
      while (wait === this.#wait) {
        const answer = await fetchReview(this.#setup.id);
        if (wait !== this.#wait) return;
        if ("moves" in answer) return this.#present(answer);
        setAttributes(bar, { value: answer.done, max: answer.of });
        await new Promise((resolve) => setTimeout(resolve, pollMs));
      }
    } catch (error) {
      if (wait !== this.#wait) return;
      this.#giveUp();
      this.#listener.complain(explain(error));
    }
  }

  #giveUp() {
    this.close();
    this.#become(this.#offer);
  }

  /** @param {Review} review */
  #present({ moves, summary }) {
    this.#moves = moves;
    this.#graph = new CourseGraph(moves, leadOf(this.#setup), this.#listener.lookAt);
    const next = button(t("Next mistake"), () => this.#showMistakeAfter(this.#ply));
    next.disabled = !this.signs.some(Boolean);
    const again = button(t("Try it again"), () => this.#tryAgain());
    const buttons = html("div", { class: "buttons" }, next, again);
    this.#become(html("div", {}, this.#graph.element, html("p", {}, summary.join(" ")), buttons));
    this.#showMistakeAfter(0);
  }

  /**
   * Going round to the first.
   * @param {number} ply
   */
  #showMistakeAfter(ply) {
    const mistakes = this.signs.flatMap((sign, index) => (sign ? [index + 1] : []));
    this.#listener.lookAt(mistakes.find((one) => one > ply) ?? mistakes[0] ?? this.#ply);
  }

  async #tryAgain() {
    const { id, you, players } = this.#setup;
    try {
      go(await tryAgain(id, this.#ply - 1, (you ? players[you] : recallText("name")) ?? ""));
    } catch (error) {
      this.#listener.complain(explain(error));
    }
  }

  /** @param {HTMLElement} content */
  #become(content) {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.replaceChildren(content);
    const target = this.element.querySelector("button:enabled");
    if (hadFocus && target instanceof HTMLElement) target.focus();
  }
}
