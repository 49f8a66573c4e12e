// localStorage may be forbidden or full. What it refuses lasts as long as the page.

const prefix = "noughts.";

/** @type {Map<string, unknown>} */
const refused = new Map();

/**
 * @param {string} key
 * @returns {unknown} Null if nothing readable is kept.
 */
export function recall(key) {
  if (refused.has(key)) return refused.get(key);
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key */
export function recallText(key) {
  const value = recall(key);
  return typeof value === "string" ? value : undefined;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
    refused.delete(key);
  } catch {
    refused.set(key, value);
  }
}

/** @param {string} key */
export function forget(key) {
  refused.delete(key);
  try {
    localStorage.removeItem(prefix + key);
  } catch {
    // Then it was never stored.
  }
}

/** @param {string} start */
export function keysStartingWith(start) {
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(prefix)) keys.add(key.slice(prefix.length));
    }
  } catch {
    // Then all is in `refused`.
  }
  return [...keys].filter((key) => key.startsWith(start));
}
