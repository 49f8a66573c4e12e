/** @type {Map<string, string>} */
let catalogue = new Map();
let language = "";

/**
 * @param {string} code
 * @param {Record<string, string>} words From English patterns to translated ones.
 */
export function useWords(code, words) {
  language = code;
  catalogue = new Map(Object.entries(words));
}

/** Empty until the server has chosen one. */
export function languageCode() {
  return language;
}

/**
 * Translates `pattern`, and puts `values` in place of {0}, {1} and so on. The pattern must be a
 * plain string outside any template literal, or scripts/messages will not find it.
 * @param {string} pattern
 * @param {(string | number)[]} values
 */
export function t(pattern, ...values) {
  const translated = catalogue.get(pattern) || pattern;
  return translated.replace(/\{(\d+)\}/g, (whole, index) => String(values[index] ?? whole));
}

/**
 * Someone's own text, fenced so that its direction cannot reorder the sentence round it.
 * @param {string} text
 */
export function isolated(text) {
  return "\u2068" + text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "") + "\u2069";
}
