// The only sentences outside the core: those for when it is not there. The script carries them in
// every language, since no catalogue may have arrived either.

/** @param {string} pattern Marks it for scripts/messages. */
const t = (pattern) => pattern;

export const troubleWords = {
  unloaded: t("Noughts could not be loaded. Check your connection."),
  unsupported: t("This browser is too old for Noughts, or has WebAssembly turned off."),
  crashed: t("Noughts has stopped because of a fault. Your saved games are safe."),
  again: t("Try again"),
};
