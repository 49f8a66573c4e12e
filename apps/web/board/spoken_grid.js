import { html, setAttributes } from "../base/dom.js";
import { cellName, clamp } from "./cells.js";

/** @import { Camera } from "./camera.js" */
/** @import { Cell } from "./cells.js" */
/** @import { Scene } from "./scene.js" */

const widestWindow = 19;
const labelDelayMs = 50;
/** As in board.css. A transform then fits the cells to the picture. */
const cellPixels = 40;

/**
 * The lines round the cursor. The window moves in strides, so that it is seldom rebuilt.
 * @param {number} cursor
 * @param {number} total
 */
function windowRound(cursor, total) {
  const length = Math.min(total, widestWindow);
  const first = clamp(cursor - (cursor % 9) - 5, 0, total - length);
  return Array.from({ length }, (_, step) => first + step);
}

/** The board for screen readers: an invisible ARIA grid that lies over the picture. */
export class SpokenGrid {
  #size;
  /** @type {Cell} */
  #topLeft = { column: -1, row: -1 };
  /** @type {Map<string, Element>} */
  #cells = new Map();
  /** @type {Scene | undefined} */
  #described;

  #wordsFor;
  #timer = 0;

  /**
   * @param {Scene} scene
   * @param {(cells: string[]) => string[]} wordsFor
   */
  constructor(scene, wordsFor) {
    this.#size = scene;
    this.#wordsFor = wordsFor;
    this.element = html("div", {
      role: "grid",
      tabindex: 0,
      "aria-label": scene.words.board,
      "aria-describedby": "board-keys",
      "aria-colcount": scene.width,
      "aria-rowcount": scene.height,
    });
  }

  /**
   * @param {Scene} scene
   * @param {Cell} cursor
   */
  describe(scene, cursor) {
    const columns = windowRound(cursor.column, this.#size.width);
    const rows = windowRound(cursor.row, this.#size.height).reverse();
    const topLeft = { column: Math.min(...columns), row: Math.max(...rows) };
    if (topLeft.column !== this.#topLeft.column || topLeft.row !== this.#topLeft.row) {
      this.#topLeft = topLeft;
      this.#build(columns, rows);
    }
    if (scene !== this.#described) {
      // Wording hundreds of cells can wait until the piece is on the screen.
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#label(), labelDelayMs);
      this.#described = scene;
    }
    setAttributes(this.element, { "aria-activedescendant": `cell-${cellName(cursor)}` });
  }

  /** @param {Camera} camera */
  place(camera) {
    const { origin, cellSize } = camera;
    const x = origin.x + this.#topLeft.column * cellSize;
    const y = origin.y + (this.#size.height - 1 - this.#topLeft.row) * cellSize;
    this.element.style.transform = `translate(${x}px, ${y}px) scale(${cellSize / cellPixels})`;
  }

  /** @param {EventTarget | null} target */
  nameOf(target) {
    return [...this.#cells].find(([, cell]) => cell === target)?.[0];
  }

  close() {
    clearTimeout(this.#timer);
  }

  #label() {
    const labels = this.#wordsFor([...this.#cells.keys()]);
    [...this.#cells.values()].forEach((cell, index) =>
      setAttributes(cell, { "aria-label": labels[index] }),
    );
  }

  /**
   * @param {number[]} columns
   * @param {number[]} rows
   */
  #build(columns, rows) {
    this.#cells.clear();
    this.#described = undefined;
    const lines = rows.map((row) => {
      const cells = columns.map((column) => {
        const name = cellName({ column, row });
        const cell = html("div", {
          role: "gridcell",
          id: `cell-${name}`,
          "aria-label": name,
          "aria-colindex": column + 1,
        });
        this.#cells.set(name, cell);
        return cell;
      });
      return html("div", { role: "row", "aria-rowindex": this.#size.height - row }, ...cells);
    });
    this.element.replaceChildren(...lines);
  }
}
