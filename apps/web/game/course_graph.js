import { setAttributes, svg } from "../base/dom.js";
import { t } from "../base/words.js";
import { clamp } from "../board/cells.js";

/** @import { Mark, ReviewedMove } from "../server/protocol.js" */

/** Who led after each move: X above the line, and O below. One unit is a move, or a sure win. */
export class CourseGraph {
  #cursor = svg("rect", { class: "shown", y: -1, width: 1, height: 2 });

  /**
   * @param {ReviewedMove[]} moves
   * @param {Mark} lead
   * @param {(ply: number) => void} lookAt
   */
  constructor(moves, lead, lookAt) {
    const bars = moves.map(({ value, value_proved: isProved }, index) => {
      const mark = value > 0 ? "x" : "o";
      const side = value === 0 ? "" : `piece ${mark} ${mark === lead ? "lead" : "rival"}`;
      const height = Math.max(Math.abs(value), 0.1);
      const y = value === 0 ? -height / 2 : value > 0 ? -height : 0;
      const kind = `${side} ${isProved ? "" : "estimate"}`;
      return svg("rect", { class: kind, x: index + 0.05, y, width: 0.9, height });
    });
    this.element = svg(
      "svg",
      {
        class: "course",
        role: "img",
        "aria-label": t("The course of the game"),
        viewBox: `0 -1 ${moves.length} 2`,
        preserveAspectRatio: "none",
      },
      svg("title", {}, t("Solid bars are proved, pale ones estimated.")),
      ...bars,
      svg("rect", { y: -0.015, width: moves.length, height: 0.03 }),
      this.#cursor,
    );
    this.element.addEventListener("click", ({ clientX, clientY }) => {
      const { x } = new DOMPoint(clientX, clientY).matrixTransform(
        this.element.getScreenCTM()?.inverse(),
      );
      lookAt(clamp(Math.ceil(x), 1, moves.length));
    });
  }

  /** @param {number} ply */
  show(ply) {
    setAttributes(this.#cursor, { x: ply - 1 });
  }
}
