import { languageCode, t } from "../base/words.js";

/** @import { Menu, NewGame, Progress, Review, Rules, State, Ticket } from "./protocol.js" */

const patienceMs = 20_000;

/** The server's refusal or, with status 0, its silence. */
class ServerError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {unknown} error
 * @param {number} status
 */
export function hasStatus(error, status) {
  return error instanceof ServerError && error.status === status;
}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof ServerError) return error.message;
  console.error(error);
  return t("The page could not do that. Reload it, and try again.");
}

/**
 * @param {string} route Relative, because the page may live under a path.
 * @param {{body?: object, token?: string, language?: string}} options
 */
async function request(route, { body, token, language = languageCode() } = {}) {
  const query = language && `?lang=${encodeURIComponent(language)}`;
  const response = await fetch(`api/${route}${query}`, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    signal: AbortSignal.timeout(patienceMs),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  // An error of another shape is a proxy's, and says nothing about the game.
  if (response && answer?.error)
    throw new ServerError(response.status, answer.text ?? answer.error);
  throw new ServerError(0, t("The server does not answer. Check your connection, and try again."));
}

/**
 * @param {string} language Empty for the browser's own.
 * @returns {Promise<Menu>}
 */
export function fetchMenu(language) {
  return request("menu", { language });
}

/**
 * @param {string} game
 * @returns {Promise<Rules>}
 */
export function fetchRules(game) {
  return request(`rules/${encodeURIComponent(game)}`);
}

/**
 * @param {string} id
 * @param {string} [token]
 * @returns {Promise<State>}
 */
export function fetchGame(id, token) {
  return request(`games/${id}`, { token });
}

/**
 * @param {NewGame} body
 * @returns {Promise<Ticket>}
 */
export function createGame(body) {
  return request("games", { body });
}

/**
 * @param {string} id
 * @param {string} name
 * @returns {Promise<Ticket>}
 */
export function joinGame(id, name) {
  return request(`games/${id}/join`, { body: { name } });
}

/**
 * The server works on it only while it is asked for again and again.
 * @param {string} id
 * @returns {Promise<Review | Progress>}
 */
export function fetchReview(id) {
  return request(`games/${id}/review`);
}

/**
 * @param {string} id
 * @param {number} ply
 * @param {string} name
 * @returns {Promise<Ticket>}
 */
export function tryAgain(id, ply, name) {
  return request(`games/${id}/again`, { body: { ply, name } });
}

/**
 * @param {string} code
 * @returns {Promise<{id: string}>}
 */
export function findCode(code) {
  return request(`codes/${encodeURIComponent(code)}`);
}

/** @param {string} id */
export function qrCodeUrl(id) {
  return `api/games/${id}/qr.svg`;
}

/** @param {string} id */
export function socketUrl(id) {
  return new URL(`api/games/${id}/socket`, location.href).href.replace(/^http/, "ws");
}
