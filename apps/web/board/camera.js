import { clamp } from "./cells.js";
import { lineAt, span, squareOf } from "./geometry.js";

/** @import { Cell, Size } from "./cells.js" */
/** @import { Shape, Square } from "./geometry.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & Size} Rect */

const comfortableCell = 34;
const largestZoom = 80;
export const smallestPlayableCell = 14;

/** Which part of a board is seen, and how large. It measures in CSS pixels. */
export class Camera {
  /** @type {Rect} Where cells may be drawn. */
  frame = { x: 0, y: 0, width: 0, height: 0 };
  cellSize = 0;
  /** The point in the middle of the frame, in cells from the board's top left. */
  #centre;

  /** @param {Shape} board */
  constructor(board) {
    this.board = board;
    this.#centre = { x: board.width / 2, y: board.height / 2 };
  }

  get #wholeSize() {
    const { frame, board } = this;
    const exact = Math.min(frame.width / board.width, frame.height / board.height);
    return exact >= smallestPlayableCell ? Math.floor(exact) : exact;
  }

  get showsAll() {
    return this.cellSize <= this.#wholeSize;
  }

  /**
   * A board too large to play whole opens close up.
   * @param {Rect} frame
   */
  resize(frame) {
    const [isFirst, showedAll] = [this.cellSize === 0, this.showsAll];
    this.frame = frame;
    if (isFirst && this.#wholeSize < smallestPlayableCell) this.cellSize = comfortableCell;
    else if (showedAll) this.cellSize = 0;
    this.#settle();
  }

  showAll() {
    this.cellSize = 0;
    this.#settle();
  }

  /**
   * @param {number} factor
   * @param {Point} fixed The point that stays where it is.
   */
  zoom(factor, fixed = this.#middle) {
    const before = this.cellSize;
    this.cellSize = this.#allowed(before * factor);
    const shift = 1 / before - 1 / this.cellSize;
    this.#centre.x += (fixed.x - this.#middle.x) * shift;
    this.#centre.y += (fixed.y - this.#middle.y) * shift;
    this.#settle();
  }

  /** @param {Point} by */
  pan(by) {
    this.#centre.x -= by.x / this.cellSize;
    this.#centre.y -= by.y / this.cellSize;
    this.#settle();
  }

  /**
   * Centres a cell, near enough to play.
   * @param {Cell} cell
   */
  visit({ column, row }) {
    if (this.cellSize < smallestPlayableCell) this.cellSize = comfortableCell;
    this.#centre = { x: column + 0.5, y: this.board.height - row - 0.5 };
    this.#settle();
  }

  /**
   * Pans no further than it must to show a cell.
   * @param {Cell} cell
   */
  reveal(cell) {
    const { x, y } = this.rectOf(cell);
    const { frame, cellSize } = this;
    this.pan({
      x: clamp(x, frame.x, frame.x + frame.width - cellSize) - x,
      y: clamp(y, frame.y, frame.y + frame.height - cellSize) - y,
    });
  }

  /** @returns {Point} The board's top left corner. */
  get origin() {
    return {
      x: Math.round(this.#middle.x - this.#centre.x * this.cellSize),
      y: Math.round(this.#middle.y - this.#centre.y * this.cellSize),
    };
  }

  /**
   * @param {Square} square
   * @returns {Rect}
   */
  project({ x, y, side }) {
    const { origin } = this;
    const scale = this.cellSize / span;
    const width = side * scale;
    return { x: origin.x + x * scale, y: origin.y + y * scale, width, height: width };
  }

  /** @param {Cell} cell */
  rectOf(cell) {
    return this.project(squareOf(this.board, cell));
  }

  /** @returns {Rect} The part of the frame that the board fills. */
  get seen() {
    const { origin, frame, board, cellSize } = this;
    return {
      x: Math.max(origin.x, frame.x),
      y: Math.max(origin.y, frame.y),
      width: Math.min(board.width * cellSize, frame.width),
      height: Math.min(board.height * cellSize, frame.height),
    };
  }

  /** The columns and rows of which any part is seen. */
  get visible() {
    const { x, y, width, height } = this.seen;
    const first = this.nearestCell({ x, y });
    const last = this.nearestCell({ x: x + width, y: y + height });
    return { left: first.column, top: first.row, right: last.column, bottom: last.row };
  }

  /**
   * @param {Point} point
   * @returns {Cell}
   */
  nearestCell(point = this.#middle) {
    const { origin, board, cellSize } = this;
    const down = lineAt(board, (point.y - origin.y) / cellSize);
    return {
      column: clamp(lineAt(board, (point.x - origin.x) / cellSize), 0, board.width - 1),
      row: clamp(board.height - 1 - down, 0, board.height - 1),
    };
  }

  /** @param {Point} point */
  cellAt(point) {
    const { x, y, width, height } = this.seen;
    const isInside = point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
    return isInside ? this.nearestCell(point) : undefined;
  }

  /** @param {Cell} cell */
  centreOf(cell) {
    const { x, y, width } = this.rectOf(cell);
    return { x: x + width / 2, y: y + width / 2 };
  }

  /**
   * A sliver at the edge does not count.
   * @param {Cell} cell
   */
  sees(cell) {
    return this.cellAt(this.centreOf(cell)) !== undefined;
  }

  get #middle() {
    return { x: this.frame.x + this.frame.width / 2, y: this.frame.y + this.frame.height / 2 };
  }

  /** @param {number} cellSize */
  #allowed(cellSize) {
    return clamp(cellSize, this.#wholeSize, largestZoom);
  }

  /** Keeps the frame filled, or else the board in its middle. */
  #settle() {
    if (this.frame.width === 0) return;
    this.cellSize = this.#allowed(this.cellSize);
    /** @type {(centre: number, cells: number, pixels: number) => number} */
    const kept = (centre, cells, pixels) => {
      const half = Math.min(pixels / this.cellSize, cells) / 2;
      return clamp(centre, half, cells - half);
    };
    this.#centre = {
      x: kept(this.#centre.x, this.board.width, this.frame.width),
      y: kept(this.#centre.y, this.board.height, this.frame.height),
    };
  }
}
