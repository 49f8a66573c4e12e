import { html, setText } from "../base/dom.js";
import { t } from "../base/words.js";
import { leadOf, pieceIcon } from "../board/pieces.js";
import { announce } from "../shell/notices.js";
import { clockFace, playerTitle } from "./names.js";

/** @import { Mark, Rules, Setup } from "../server/protocol.js" */
/** @import { View } from "../server/view.js" */

const lowMs = 10_000;

/** A player: their piece, name, series points and clock. */
export class SeatCard {
  #mark;
  #hasWarned = false;
  #name = html("strong");
  #role = html("span");
  #points = html("span");
  #score = html("p", { class: "score" }, html("small", {}, t("Points")), this.#points);
  #clock = html("p", { class: "clock", role: "timer" });

  /**
   * @param {Setup} setup
   * @param {Mark} mark
   * @param {"near" | "far"} side
   */
  constructor(setup, mark, side) {
    this.#mark = mark;
    this.element = html(
      "div",
      { class: `seat ${side}`, role: "group", "aria-label": mark.toUpperCase() },
      pieceIcon(mark, leadOf(setup)),
      html("p", { class: "who" }, this.#name, this.#role),
      this.#score,
      this.#clock,
    );
  }

  /**
   * @param {View} view
   * @param {Rules} [rules]
   */
  show({ setup, now }, rules) {
    const mark = this.#mark;
    const role = [
      mark.toUpperCase(),
      mark === setup.you && t("you"),
      mark === now.turn && t("to move"),
      mark === now.result && t("winner"),
      now.away?.includes(mark) && t("away"),
    ];
    setText(this.#name, playerTitle(setup, mark, rules));
    setText(this.#role, role.filter(Boolean).join(" · "));
    setText(this.#points, String((now.standings ?? setup.series)[mark]));
    this.#score.hidden = setup.series.games === 1;
    this.#clock.hidden = !now.clock;
    this.element.classList.toggle("to-move", mark === now.turn);
    this.element.classList.toggle("winner", mark === now.result);
  }

  /**
   * @param {View} view
   * @param {number} ageMs How long ago the view was true.
   */
  tick({ setup, now: { clock } }, ageMs) {
    if (!clock) return;
    const isRunning = clock.running === this.#mark;
    const left = clock[this.#mark] - (isRunning ? ageMs : 0);
    const { classList } = this.#clock;
    const isDue = left < lowMs && isRunning && setup.you === this.#mark;
    if (isDue && !this.#hasWarned) announce(t("Your time is running out."));
    this.#hasWarned = left < lowMs && (isDue || this.#hasWarned);
    classList.toggle("running", isRunning);
    classList.toggle("low", left < lowMs);
    setText(this.#clock, clockFace(left, { tenths: left < lowMs }));
  }
}
