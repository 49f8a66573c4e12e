// Settings and seats, as JSON in localStorage. What it refuses lasts as long as the page.

const prefix = "noughts.";

/** @type {Record<string, unknown>} */
const refused = {};

/** @param {string} key */
function entryOf(key) {
  try {
    return [[key.slice(prefix.length), JSON.parse(localStorage.getItem(key) ?? "")]];
  } catch {
    return [];
  }
}

/** @returns {Record<string, unknown>} */
export function allKept() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return { ...Object.fromEntries(keys.flatMap(entryOf)), ...refused };
  } catch {
    return refused;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
export function keep(name, value = null) {
  try {
    if (value === null) localStorage.removeItem(prefix + name);
    else localStorage.setItem(prefix + name, JSON.stringify(value));
    delete refused[name];
  } catch {
    refused[name] = value;
  }
}
