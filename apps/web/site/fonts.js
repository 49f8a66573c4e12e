// Cuts the font down, so that a first visit fetches only the letters of its own language.

import { readFile } from "node:fs/promises";
import { join } from "node:path";

import subsetFont from "subset-font";

/** As in the style sheets. */
const weights = { min: 500, max: 700 };

/**
 * @param {number} first
 * @param {number} last
 */
function span(first, last) {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

/** @param {string} unicodeRange */
function codesIn(unicodeRange) {
  return [...unicodeRange.matchAll(/U\+(\w+)(?:-(\w+))?/g)].flatMap(
    ([, first = "", last = first]) => span(parseInt(first, 16), parseInt(last, 16)),
  );
}

/** @param {number[]} codes In order. */
function rangeOf(codes) {
  const all = new Set(codes);
  const [firsts = [], lasts = []] = [-1, 1].map((step) =>
    codes.filter((code) => !all.has(code + step)).map((code) => code.toString(16)),
  );
  return firsts.map((first, index) => `U+${first}-${lasts[index]}`).join();
}

/**
 * Each of the font's files as two: the characters of `text`, and the rest, for players' names.
 * @param {string} folder The font's package.
 * @param {string} text All that the page says.
 */
export async function cutFonts(folder, text) {
  const used = new Set([...span(0x20, 0x7e), ...[...text].map((letter) => letter.codePointAt(0))]);
  /** @type {Record<string, string>} */
  const ranges = JSON.parse(await readFile(join(folder, "unicode.json"), "utf8"));
  const fonts = [];
  for (const [script, range] of Object.entries(ranges)) {
    const whole = await readFile(join(folder, `files/quicksand-${script}-wght-normal.woff2`));
    const codes = codesIn(range);
    const wanted = codes.filter((code) => used.has(code));
    const rest = codes.filter((code) => !used.has(code));
    fonts.push({ name: `${script}-rest`, contents: whole, unicodeRange: rangeOf(rest) });
    if (wanted.length === 0) continue;
    const contents = await subsetFont(whole, String.fromCodePoint(...wanted), {
      variationAxes: { wght: weights },
      keepFeatures: ["kern"],
      noHinting: true,
    });
    fonts.push({ name: script, contents, unicodeRange: rangeOf(wanted) });
  }
  return fonts;
}
