// The ruling of a board, and the names of its columns and rows.

import { svg } from "../base/dom.js";
import { columnName, isThreeByThree } from "./cells.js";

/** @import { Camera } from "./camera.js" */

/** Below this many pixels a cell has no lines, and a piece is a dot. */
export const smallestDrawnCell = 7;

/**
 * The room round a board for its coordinates.
 * @param {import("./cells.js").Size} board
 */
export function margins(board) {
  if (isThreeByThree(board)) return { left: 4, top: 4, right: 4, bottom: 4 };
  return { left: 9 + 7 * String(board.height).length, top: 4, right: 4, bottom: 22 };
}

/**
 * Whole pixels wide, so that lines are sharp. Light ones lie under won boards, heavy ones over.
 * @param {Camera} camera
 * @param {boolean} hasSmallBoards
 */
export function linePaths(camera, hasSmallBoards) {
  const { cellSize, board, seen, visible, origin } = camera;
  /** @type {(index: number, total: number) => number} */
  const thickness = (index, total) => {
    const isEdge = index === 0 || index === total;
    if (isThreeByThree(board)) return isEdge ? 0 : Math.max(2, Math.round(cellSize / 24));
    if (hasSmallBoards && index % 3 === 0) return Math.max(2, Math.round(cellSize / 30) * 2);
    return isEdge ? 2 : 1;
  };
  /** @type {(first: number, last: number, total: number) => number[]} */
  const indices = (first, last, total) =>
    cellSize < smallestDrawnCell
      ? [0, total]
      : Array.from({ length: last - first + 2 }, (_, step) => first + step);

  const overhang = thickness(0, 1) / 2;
  const paths = { light: "", heavy: "" };
  for (const column of indices(visible.left, visible.right, board.width)) {
    const width = thickness(column, board.width);
    const x = Math.floor(origin.x + column * cellSize - width / 2);
    const line = `M${x} ${seen.y - overhang}v${seen.height + 2 * overhang}h${width}V${seen.y - overhang}z`;
    paths[width > 1 ? "heavy" : "light"] += line;
  }
  for (const row of indices(visible.bottom, visible.top, board.height)) {
    const width = thickness(row, board.height);
    const y = Math.floor(origin.y + (board.height - row) * cellSize - width / 2);
    paths[width > 1 ? "heavy" : "light"] += `M${seen.x} ${y}v${width}h${seen.width}V${y}z`;
  }
  return paths;
}

/**
 * Labels only every so many lines, so that none overlap.
 * @param {number} cellSize
 * @param {number} room
 */
function labelStep(cellSize, room) {
  return [1, 2, 5, 10, 20, 50, 100].find((step) => step * cellSize >= room) ?? 200;
}

/** @param {Camera} camera */
export function coordinates(camera) {
  const { cellSize, board, seen, visible } = camera;
  if (isThreeByThree(board)) return [];
  const labels = [];
  const widest = 9 * columnName(visible.right).length + 3;
  const across = labelStep(cellSize, widest);
  const firstColumn = Math.ceil(visible.left / across) * across;
  for (let column = firstColumn; column <= visible.right; column += across) {
    const x = camera.rectOf({ column, row: 0 }).x + cellSize / 2;
    if (x < seen.x || x + widest / 2 > seen.x + seen.width + 4) continue;
    labels.push(svg("text", { x, y: seen.y + seen.height + 13 }, columnName(column)));
  }
  const down = labelStep(cellSize, 15);
  const firstNumber = Math.ceil((visible.bottom + 1) / down) * down;
  for (let number = firstNumber; number <= visible.top + 1; number += down) {
    const y = camera.rectOf({ column: 0, row: number - 1 }).y + cellSize / 2;
    if (y < seen.y + 2 || y > seen.y + seen.height) continue;
    labels.push(svg("text", { x: seen.x - 6, y, class: "number" }, String(number)));
  }
  return labels;
}
