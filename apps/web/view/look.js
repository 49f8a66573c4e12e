// Hands the shared sizes and the core's colours to the style sheets, as custom properties.

import { located } from "../bridge/assets.js";
import { faded, milliseconds, unit, units } from "../../../art/sizes.json";

/** @import { Look, Pieces } from "../bridge/protocol.js" */

const root = document.documentElement;
let worn = "";

/**
 * From softInk to --soft-ink.
 * @param {Record<string, string | number>} values
 */
function properties(values, prefix = "", suffix = "") {
  const entries = Object.entries(values).map(([name, value]) => [
    `--${prefix}${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
    value + suffix,
  ]);
  return /** @type {Record<string, string>} */ (Object.fromEntries(entries));
}

/** @param {Record<string, string>} style */
function setOnRoot(style) {
  for (const [name, value] of Object.entries(style)) root.style.setProperty(name, value);
}

/**
 * Inside an element with this style, the classes x and o have these pieces' colours.
 * @param {Pieces} pieces
 */
export function piecesStyle(pieces) {
  const [x, o] = Object.entries(pieces).map(([mark, { colour, ink, tint, onWin, shade }]) =>
    properties({ colour, ink, tint, onWin, shade }, `${mark}-`),
  );
  return { ...x, ...o };
}

/** The styles come packed with the script, since not every host compresses what it sends. */
export function addStyles() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(SITE.styles);
  document.adoptedStyleSheets = [sheet];
  for (const { url, unicodeRange } of SITE.fonts)
    document.fonts.add(
      new FontFace("Noughts", `url(${located(url)})`, {
        unicodeRange,
        weight: "500 700",
        display: "swap",
      }),
    );
  document.fonts.load("1em Noughts").catch(() => {});

  // One rem becomes one unit. Here it still is the size that the user has chosen.
  const least = `max(${unit.least}px, ${unit.least / 16}rem)`;
  const fitting = `min(100vw / ${unit.inWidth}, 100svh / ${unit.inHeight})`;
  setOnRoot({
    "--unit": `clamp(${least}, ${fitting}, ${unit.most}px)`,
    ...properties(units, "", "rem"),
    ...properties(milliseconds, "", "ms"),
    ...properties({ faded }),
  });
}

/** @param {Look} look */
export function wear(look) {
  const wanted = JSON.stringify(look);
  if (wanted === worn) return;
  worn = wanted;
  root.dataset.theme = look.theme;
  root.classList.toggle("calm", Boolean(look.isCalm));
  setOnRoot({
    "color-scheme": look.isDark ? "dark" : "light",
    ...properties(look.colours),
    ...piecesStyle(look.pieces),
  });
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", look.colours.page);
}
