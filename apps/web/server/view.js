import { marks, other } from "./protocol.js";

/** @import { Setup, Situation, State, Update } from "./protocol.js" */
/** @typedef {{cell: string, drawn?: number}} Move */

/**
 * A game as the server last told it. It is never changed, so two can be compared.
 * @typedef {{setup: Setup, moves: Move[], now: Situation}} View
 */

/**
 * @param {State | Update} message
 * @param {number} ply
 * @returns {Move[]}
 */
function movesOf(message, ply) {
  return message.moves.map((cell, index) => ({ cell, drawn: message.drawn?.[ply + index] }));
}

/**
 * @param {State} state
 * @returns {View}
 */
export function viewOf(state) {
  return { setup: state, moves: movesOf(state, 0), now: state };
}

/**
 * @param {View} view
 * @param {Update} update
 * @returns {View}
 */
export function updated({ setup, moves }, update) {
  return {
    setup,
    moves: moves.slice(0, update.ply).concat(movesOf(update, update.ply)),
    now: update,
  };
}

/**
 * @param {Setup} setup
 * @param {number} ply
 */
export function moverAt({ first }, ply) {
  return ply % 2 === 0 ? first : other(first);
}

/** @param {Setup} setup */
export function freeSeat({ players }) {
  return marks.find((mark) => players[mark] === null);
}

/**
 * Whether nothing is left to play: neither this game nor the rest of its series.
 * @param {Situation} now
 */
export function isConcluded({ result, standings }) {
  return result !== "open" && standings?.result !== "open";
}
