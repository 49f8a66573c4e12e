import { t } from "../base/words.js";
import { moverAt } from "../server/view.js";
import { boardOf, cellNamed } from "./cells.js";
import { leadOf } from "./pieces.js";

/** @import { BoardState, Mark, Result } from "../server/protocol.js" */
/** @import { View } from "../server/view.js" */
/** @import { Cell } from "./cells.js" */

/**
 * What a board shows. All of it is the server's word, but for the pending move.
 * @typedef {object} Scene
 * @property {Map<string, {cell: Cell, mark: Mark}>} pieces By the names of their cells.
 * @property {Mark} lead
 * @property {string} [last]
 * @property {string} [pending]
 * @property {string} [advised] A better move than the last.
 * @property {boolean} [isMistake] Whether the last move was one.
 * @property {Mark} [mover] Your mark, while you may move.
 * @property {number} [drawn] The board that the last move drew.
 * @property {string[]} [line]
 * @property {Result} [result]
 * @property {BoardState[]} [boards]
 * @property {Record<string, number[]>} [sends]
 */

/**
 * The position after the first `ply` moves, to look at.
 * @param {View} view
 * @param {number} ply
 * @returns {Scene}
 */
export function pastScene({ setup, moves, now }, ply) {
  /** @type {Scene["pieces"]} */
  const pieces = new Map();
  moves.slice(0, ply).forEach(({ cell }, index) => {
    pieces.set(cell, { cell: cellNamed(cell), mark: moverAt(setup, index) });
  });
  // A small board looks as it does now only once all its pieces are there.
  const unfinished = new Set(moves.slice(ply).map(({ cell }) => boardOf(cellNamed(cell))));
  const boards = now.boards?.map((state, index) =>
    state === "playable" || unfinished.has(index + 1) ? "open" : state,
  );
  const last = moves[ply - 1];
  return { pieces, lead: leadOf(setup), last: last?.cell, drawn: last?.drawn, boards };
}

/**
 * @param {View} view
 * @param {string} [pending] Your move, not yet confirmed.
 * @returns {Scene}
 */
export function liveScene(view, pending) {
  const { setup, moves, now } = view;
  const mover = setup.you && now.can.includes("move") ? setup.you : undefined;
  const past = pastScene(view, moves.length);
  const { line, result, boards, sends } = now;
  const scene = { ...past, mover, line, result, boards, sends };
  if (!pending || !mover || !isOffered(scene, pending)) return scene;
  past.pieces.set(pending, { cell: cellNamed(pending), mark: mover });
  return { ...past, pending, last: pending, drawn: undefined };
}

/**
 * Whether to show a move before the server has judged it.
 * @param {Scene} scene
 * @param {string} name
 */
export function isOffered({ mover, pieces, sends }, name) {
  return mover !== undefined && (sends ? name in sends : !pieces.has(name));
}

/**
 * The small board that must be played, if there is just one.
 * @param {BoardState[]} boards
 */
export function requiredBoard(boards = []) {
  const index = boards.indexOf("playable");
  return index >= 0 && index === boards.lastIndexOf("playable") ? index + 1 : undefined;
}

/**
 * @param {Scene} scene
 * @param {string} name
 */
export function describeCell({ pieces, boards, sends, last, line, result, advised }, name) {
  const state = boards?.[boardOf(cellNamed(name)) - 1];
  const mark = pieces.get(name)?.mark;
  const targets = sends?.[name];
  const parts = [];
  if (mark) parts.push(t("{0}, {1}", name, mark.toUpperCase()));
  else if (state && state !== "playable") parts.push(t("{0}, empty, not playable", name));
  else parts.push(t("{0}, empty", name));
  if (name === last) parts.push(t("last move"));
  if (name === advised) parts.push(t("the better move"));
  if (line?.includes(name))
    parts.push(mark && mark !== result ? t("losing line") : t("winning line"));
  if (state === "x" || state === "o") parts.push(t("board won by {0}", state.toUpperCase()));
  if (targets?.length) parts.push(t("sends to board {0}", targets.join(", ")));
  return parts.join(", ");
}
