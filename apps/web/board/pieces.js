// The desktop's art, as SVG symbols. Pieces point to them, so a new theme redraws nothing.

import { svg } from "../base/dom.js";
import { marks } from "../server/protocol.js";

/** @import { Attributes } from "../base/dom.js" */
/** @import { Mark } from "../server/protocol.js" */

const viewBox = "0 0 100 100";
const costumes = svg("defs");
const library = svg("svg", { class: "art", "aria-hidden": "true" }, costumes);
document.body.append(library);

export async function loadArt() {
  const loading = ["x", "o", "flower", "fruit", "fill", "die"].map(async (name) => {
    const response = await fetch(`static/art/${name}.svg`);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const file = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
    library.append(svg("symbol", { id: `art-${name}`, viewBox }, ...file.documentElement.children));
  });
  await Promise.all(loading);
}

/** @param {import("../shell/theme.js").Theme} theme */
export function dressPieces(theme) {
  const symbols = marks.flatMap((mark) =>
    ["lead", "rival"].map((role) => {
      const art = { classic: mark, forest: role === "lead" ? "flower" : "fruit", contrast: "fill" };
      const costume = svg("use", { href: `#art-${art[theme]}` });
      return svg("symbol", { id: `piece-${mark}-${role}`, viewBox }, costume);
    }),
  );
  costumes.replaceChildren(...symbols);
}

/**
 * Who wears the flower, or black: the person who plays a computer, or else X.
 * @param {import("../server/protocol.js").Setup} setup
 * @returns {Mark}
 */
export function leadOf({ computers }) {
  return computers.x ? "o" : "x";
}

/**
 * @param {Mark} mark
 * @param {Mark} lead
 * @param {Attributes} place
 */
export function piece(mark, lead, place = {}) {
  const role = mark === lead ? "lead" : "rival";
  return svg("use", { ...place, href: `#piece-${mark}-${role}`, class: `piece ${mark} ${role}` });
}

/**
 * @param {Mark} mark
 * @param {Mark} lead
 */
export function pieceIcon(mark, lead) {
  return svg("svg", { class: "piece-icon", viewBox, "aria-hidden": "true" }, piece(mark, lead));
}

/** @param {Attributes} place */
export function die(place) {
  return svg("use", { ...place, href: "#art-die", class: "die" });
}
