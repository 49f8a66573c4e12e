import { cellNamed } from "./cells.js";

/** @import { Mark, Position } from "../bridge/protocol.js" */
/** @import { Cell } from "./cells.js" */

/** @typedef {Position & {pieces: Map<string, {cell: Cell, mark: Mark}>}} Scene */

/**
 * @param {Position} position
 * @returns {Scene}
 */
export function sceneOf(position) {
  /** @type {Scene["pieces"]} */
  const pieces = new Map();
  for (const mark of /** @type {const} */ (["x", "o"])) {
    for (const name of position[mark].match(/\S+/g) ?? [])
      pieces.set(name, { cell: cellNamed(name), mark });
  }
  return { ...position, pieces };
}

/**
 * Whether to show a faint piece there. The core still judges the move.
 * @param {Scene} scene
 * @param {string} name
 */
export function isOffered({ mover, pieces, sends }, name) {
  return mover !== undefined && (sends ? name in sends : !pieces.has(name));
}

/**
 * The piece shows in the very next frame, faint until the core has judged and saved the move.
 * @param {Scene} scene
 * @param {string} name
 * @returns {Scene}
 */
export function withPending(scene, name) {
  if (!scene.mover || !isOffered(scene, name)) return scene;
  const pieces = new Map(scene.pieces).set(name, { cell: cellNamed(name), mark: scene.mover });
  return { ...scene, pieces, pending: name, last: name, mover: undefined, pointers: undefined };
}
