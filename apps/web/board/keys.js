import { clamp } from "./cells.js";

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
