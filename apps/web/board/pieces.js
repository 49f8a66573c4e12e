// The desktop's art, as SVG symbols. Pieces point to them, so a new theme redraws nothing.

import dieArt from "../../../art/die.svg";
import fill from "../../../art/fill.svg";
import flower from "../../../art/flower.svg";
import fruit from "../../../art/fruit.svg";
import o from "../../../art/o.svg";
import x from "../../../art/x.svg";
import { svg } from "../base/dom.js";

/** @import { Attributes } from "../base/dom.js" */
/** @import { Mark, Theme } from "../bridge/protocol.js" */

const viewBox = "0 0 100 100";
const costumes = svg("defs");
const drawings = Object.entries({ x, o, flower, fruit, fill, die: dieArt }).map(([name, text]) => {
  const file = new DOMParser().parseFromString(text, "image/svg+xml");
  return svg("symbol", { id: `art-${name}`, viewBox }, ...file.documentElement.children);
});
document.body.append(svg("svg", { class: "art", "aria-hidden": "true" }, costumes, ...drawings));

/** @param {Theme} theme */
export function dressPieces(theme) {
  const symbols = ["x", "o"].flatMap((mark) =>
    ["lead", "rival"].map((role) => {
      const art = { classic: mark, forest: role === "lead" ? "flower" : "fruit", contrast: "fill" };
      const costume = svg("use", { href: `#art-${art[theme]}` });
      return svg("symbol", { id: `piece-${mark}-${role}`, viewBox }, costume);
    }),
  );
  costumes.replaceChildren(...symbols);
}

/**
 * The class gives anything the piece's colour, as --piece.
 * @param {Mark} mark
 * @param {Mark} lead
 */
export function pieceAttributes(mark, lead) {
  const role = mark === lead ? "lead" : "rival";
  return { href: `#piece-${mark}-${role}`, class: `piece ${mark} ${role}` };
}

/**
 * @param {Mark} mark
 * @param {Mark} lead
 * @param {Attributes} place
 */
export function piece(mark, lead, place = {}) {
  return svg("use", { ...place, ...pieceAttributes(mark, lead) });
}

/** @param {Attributes} place */
export function die(place) {
  return svg("use", { ...place, href: "#art-die", class: "die" });
}
