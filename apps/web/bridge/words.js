// The catalogue in which the core looks its sentences up.

import { fetchAsset, fetchPacked } from "./assets.js";

/**
 * @typedef {object} Catalogue
 * @property {Record<string, string | string[]>} words By their English patterns.
 * @property {number[]} [forms] The plural form of each count below 200.
 */

/** @type {Catalogue} */
let catalogue = { words: {} };

/**
 * @param {string} pattern
 * @param {number} count
 */
export function translate(pattern, count) {
  const found = Object.hasOwn(catalogue.words, pattern) ? catalogue.words[pattern] : undefined;
  if (!Array.isArray(found)) return found;
  return found[catalogue.forms?.[count < 200 ? count : 100 + (count % 100)] ?? 0];
}

/**
 * The language last chosen here, if it is still offered, or else the browser's.
 * @template {{code: string}} Offered
 * @param {Offered[]} offered
 * @param {unknown} chosen
 */
export function preferredLanguage(offered, chosen) {
  const spoken = navigator.languages.flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]]);
  return [chosen, ...spoken, "en"].flatMap((code) => offered.filter((one) => one.code === code))[0];
}

/**
 * A server may have more languages than the site was built with.
 * @param {string} code
 * @returns {Promise<Catalogue>}
 */
export async function fetchCatalogue(code) {
  if (code === "en") return { words: {} };
  const own = SITE.languages.find((language) => language.code === code)?.url;
  if (own) return new Response(await fetchPacked(own)).json();
  return (await fetchAsset(`api/menu?lang=${encodeURIComponent(code)}`)).json();
}

/**
 * @param {string} code
 * @param {Catalogue} fetched
 */
export function speak(code, fetched) {
  catalogue = fetched;
  document.documentElement.lang = code.replace("_", "-");
}
