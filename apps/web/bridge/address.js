// The menu is at BASE/, its screens at BASE/#NAME and an online game at BASE/ID, so that one
// relative URL serves on all of them.

import { isOneFile } from "./assets.js";

/** @import { Order, Report } from "./protocol.js" */

/** A file on this computer is no address to give to others. */
export const base = isOneFile ? "" : new URL(".", location.href).href;
/** Some file hosts serve a page only by its name. */
const isNamed = isOneFile || location.pathname.endsWith("/index.html");
const menu = isNamed ? location.href.replace(/[?#].*/, "") : base;
/** The address as the core last heard of it or set it. */
let known = location.href;
/**
 * The latest report, while the history is still dropping the entry of a closed cover.
 * @type {Report | undefined}
 */
let waiting;

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @param {string} route */
export function addressOf(route) {
  const isLocal = route === "" || route.startsWith("#");
  if (isLocal) return menu + encodeURI(route);
  return isOneFile ? menu : base + encodeURIComponent(route);
}

/**
 * The history holds the token too, so that a reload keeps the seat even with no storage.
 * @returns {Order}
 */
export function goToAddress() {
  known = location.href;
  const file = location.pathname.slice(location.pathname.lastIndexOf("/") + 1);
  const isLocal = isOneFile || file === "" || file === "index.html";
  const route = decoded(isLocal ? location.hash : file);
  return { type: "go", route, token: history.state?.token };
}

/** @param {(order: Order) => void} send */
export function followHistory(send) {
  addEventListener("popstate", () => {
    const report = waiting;
    waiting = undefined;
    if (location.href !== known) send(goToAddress());
    else if (report) showAddress(report);
    else send({ type: "uncover" });
  });
}

/**
 * A cover has an entry of its own with the same address, so that Back closes it. A place that is
 * opened from the cover takes that entry over.
 * @param {Report} report
 */
export function showAddress(report) {
  const { route, token, isNewPlace, isCovered = false } = report;
  if (waiting) {
    waiting = { ...report, isNewPlace: Boolean(isNewPlace || waiting.isNewPlace) };
    return;
  }
  // The player has gone elsewhere, and WebKit says so only a moment later.
  if (location.href !== known) return;
  const address = addressOf(route);
  const isSame = address === location.href;
  const wasCovered = Boolean(history.state?.isCovered);
  const goesOn = isNewPlace && !isSame;
  if (wasCovered && !isCovered && !goesOn) {
    waiting = report;
    return history.back();
  }
  if (isSame && wasCovered === isCovered && token === history.state?.token) return;
  try {
    if (!wasCovered && (goesOn || isCovered)) history.pushState({ token, isCovered }, "", address);
    else history.replaceState({ token, isCovered }, "", address);
    known = location.href;
  } catch {
    // Safari allows only so many changes a minute. The next report tries again.
  }
}
