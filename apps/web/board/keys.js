import { cellIn, cellName, cellNamed, clamp } from "./cells.js";

/** @import { Position } from "../bridge/protocol.js" */
/** @import { Cell, Size } from "./cells.js" */

/** @type {Record<string, [columns: number, rows: number]>} */
const steps = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, Infinity],
  PageDown: [0, -Infinity],
};

/**
 * Where a key takes the cursor, if it is one that moves it.
 * @param {KeyboardEvent} event
 * @param {Cell} from
 * @param {Size} size
 * @returns {Cell | undefined}
 */
export function cursorAfter({ key, shiftKey }, from, size) {
  const step = steps[key];
  if (!step) return undefined;
  const stride = shiftKey ? 5 : 1;
  return {
    column: clamp(from.column + step[0] * stride, 0, size.width - 1),
    row: clamp(from.row + step[1] * stride, 0, size.height - 1),
  };
}

/**
 * In Ultimate the cursor goes to a board that may be played, unless it is in one.
 * @param {Position} position
 * @param {Cell} cursor
 */
export function cursorInPlay({ boards = [], sends }, cursor) {
  const digit = 3 * (2 - Math.floor(cursor.row / 3)) + Math.floor(cursor.column / 3) + 1;
  const playable = boards.indexOf("playable") + 1;
  if (!sends || !playable || boards[digit - 1] === "playable") return cursor;
  const middle = cellName(cellIn(playable, 5));
  return cellNamed(middle in sends ? middle : (Object.keys(sends)[0] ?? middle));
}
