import { svg } from "../base/dom.js";
import { die, piece } from "../board/pieces.js";

/**
 * A little board that stands for a game on the menu.
 * @param {string} drawing A word for each row. A capital has won its whole small board, and ? is a
 *   die over one.
 */
export function picture(drawing) {
  const rows = drawing.split(" ");
  const side = rows.length;
  const lines = Array.from({ length: side - 1 }, (_, index) => {
    const at = index + 1;
    const isHeavy = side === 3 || (side === 9 && at % 3 === 0);
    return svg("path", {
      class: isHeavy ? "heavy" : "light",
      d: `M${at} 0v${side}M0 ${at}h${side}`,
    });
  });
  const pieces = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => {
      const mark = letter.toLowerCase();
      const span = letter === "x" || letter === "o" ? 1 : 3;
      const place = { x, y, width: span, height: span };
      if (mark !== "x" && mark !== "o" && letter !== "?") return [];
      const shape = mark === "x" || mark === "o" ? piece(mark, "x", place) : die(place);
      return span === 1 ? [shape] : [svg("rect", place), shape];
    }),
  );
  const light = lines.filter((line) => line.classList.contains("light"));
  const heavy = lines.filter((line) => line.classList.contains("heavy"));
  const attributes = { class: "picture", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" };
  return svg("svg", attributes, ...light, ...pieces, ...heavy);
}
