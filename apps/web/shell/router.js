// The menu is at BASE/ and a game at BASE/ID, so one relative URL serves on both.

import { keepSeat, tokenFor } from "../server/seats.js";

let listener = () => {};

/** @param {() => void} action */
export function onNavigation(action) {
  listener = action;
  addEventListener("popstate", action);
}

/** Empty on the menu. */
export function currentGame() {
  return location.pathname.slice(location.pathname.lastIndexOf("/") + 1);
}

/**
 * The history holds the token too, so that a reload keeps the seat even with no storage.
 * @returns {string | undefined}
 */
export function currentToken() {
  return tokenFor(currentGame()) ?? history.state?.token;
}

/**
 * @param {{id: string, token?: string}} place A game, or with an empty id the menu.
 * @param {{replace?: boolean}} how
 */
export function go({ id, token = tokenFor(id) }, { replace = false } = {}) {
  if (token) keepSeat({ id, token });
  if (replace) history.replaceState({ token }, "", `./${id}`);
  else history.pushState({ token }, "", `./${id}`);
  listener();
}

/**
 * Makes a link open its game, or the menu, without loading the page again.
 * @param {HTMLAnchorElement} link
 * @param {string} id
 */
export function linkTo(link, id) {
  link.href = `./${id}`;
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go({ id });
  });
  return link;
}
