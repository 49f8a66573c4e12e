import { button, html } from "../base/dom.js";
import { iconButton } from "../base/icons.js";
import { t } from "../base/words.js";
import { Camera } from "./camera.js";
import { cellName, cellNamed } from "./cells.js";
import { watchGestures } from "./gestures.js";
import { margins } from "./grid_lines.js";
import { cellForDigit, cursorAfter } from "./keys.js";
import { Painter } from "./painter.js";
import { isOffered } from "./scene.js";
import { SpokenGrid } from "./spoken_grid.js";

/** @import { Point } from "./camera.js" */
/** @import { Cell, Size } from "./cells.js" */
/** @import { Scene } from "./scene.js" */

const largestFixedSide = 9;
const smallestPlayableCell = 14;
const smallestSureTouch = 48;
const zoomStep = 1.5;

// On a page that has only just loaded, the browser takes any focus for the keyboard's.
let hasPressedKey = false;
addEventListener("keydown", () => (hasPressedKey = true), { once: true, capture: true });

/**
 * @typedef {object} Listener
 * @property {(name: string) => void} chose
 * @property {() => void} aimed A first tap on a small cell has set `aim`.
 */

/** A board to look round and to play on, by mouse, finger, keyboard or screen reader. */
export class Board {
  /** @type {string | undefined} The cell that a second tap would play. */
  aim;

  #listener;
  #camera;
  #painter;
  #grid;
  #scene;
  #cursor;
  #canZoom;
  #usesKeys = false;
  /** @type {Point | undefined} */
  #pointer;
  #frameRequest = 0;
  #resizes = new ResizeObserver(() => this.#resize());

  /**
   * @param {Size} size
   * @param {Scene} scene
   * @param {Listener} listener
   */
  constructor(size, scene, listener) {
    this.#listener = listener;
    this.#scene = scene;
    this.#camera = new Camera(size);
    this.#painter = new Painter(this.#camera);
    this.#grid = new SpokenGrid(size);
    this.#canZoom = Math.max(size.width, size.height) > largestFixedSide;
    const middle = { column: size.width >> 1, row: size.height >> 1 };
    this.#cursor = scene.last ? cellNamed(scene.last) : middle;

    const keys = t("Arrows move the cursor, and Enter plays. L goes to the last move.");
    const help = html("p", { id: "board-keys", hidden: true }, keys);
    this.element = html("div", { class: "board" }, this.#painter.element, this.#grid.element, help);
    this.tools = html("div", { class: "tools" }, ...(this.#canZoom ? this.#zoomButtons() : []));
    this.#listen();
    this.show(scene);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    if (this.aim && !isOffered(scene, this.aim)) this.aim = undefined;
    this.#grid.describe(scene, this.#cursor);
    this.#paint();
  }

  /** Brings the scene's last move into view, if it is not. */
  revealLast() {
    const { last } = this.#scene;
    if (last && !this.#camera.sees(cellNamed(last))) this.#goToLast();
  }

  focus() {
    this.#grid.element.focus({ preventScroll: true });
  }

  close() {
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frameRequest);
  }

  #zoomButtons() {
    return [
      iconButton("minus", t("Zoom out"), () => this.#zoom(1 / zoomStep)),
      iconButton("plus", t("Zoom in"), () => this.#zoom(zoomStep)),
      button(t("Whole board"), () => this.#showAll()),
      button(t("Last move"), () => this.#goToLast()),
    ];
  }

  #listen() {
    this.#resizes.observe(this.element);
    const grid = this.#grid.element;
    grid.addEventListener("keydown", (event) => this.#press(event));
    grid.addEventListener("blur", () => this.#paintSoon());
    grid.addEventListener("focus", () => {
      this.#usesKeys = grid.matches(":focus-visible") && hasPressedKey;
      this.#paintSoon();
    });
    watchGestures(this.element, {
      tapped: (at, isTouch, event) => this.#tap(at, isTouch, event),
      hovered: (at) => {
        this.#pointer = at;
        this.#paintSoon();
      },
      panned: (by) => {
        this.#pointer = undefined;
        this.#camera.pan(by);
        this.#paintSoon();
      },
      zoomed: this.#canZoom ? (factor, at) => this.#zoom(factor, at) : undefined,
    });
  }

  #resize() {
    const { left, top, right, bottom } = margins(this.#camera.board);
    const width = this.element.clientWidth - left - right;
    const height = this.element.clientHeight - top - bottom;
    if (width <= 0 || height <= 0) return;
    const isFirst = this.#camera.cellSize === 0;
    this.#camera.resize({ x: left, y: top, width, height });
    if (isFirst) this.#camera.visit(this.#cursor);
    this.#paint();
  }

  /**
   * @param {Point} at
   * @param {boolean} isTouch
   * @param {MouseEvent} event
   */
  #tap(at, isTouch, event) {
    this.#usesKeys = false;
    const spoken = event.detail === 0 && this.#grid.nameOf(event.target);
    const cell = spoken ? cellNamed(spoken) : this.#camera.cellAt(at);
    if (!cell) return;
    const [name, { cellSize }] = [cellName(cell), this.#camera];
    const isUnsure = !spoken && isTouch && cellSize < smallestSureTouch && name !== this.aim;
    this.#setCursor(cell);
    if (!spoken && cellSize < smallestPlayableCell && this.#canZoom) {
      this.#camera.visit(cell);
    } else if (isUnsure && isOffered(this.#scene, name)) {
      this.aim = name;
      this.#listener.aimed();
    } else {
      this.aim = undefined;
      this.#listener.chose(name);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const size = this.#camera.board;
    const moved = cursorAfter(event, this.#cursor, size);
    const chosen =
      key === "Enter" || key === " " ? this.#cursor : cellForDigit(key, size, this.#scene);
    const target = moved ?? chosen;
    if (target) {
      this.#setCursor(target);
      if (this.#camera.cellSize < smallestPlayableCell) this.#camera.visit(target);
      else this.#camera.reveal(target);
      if (chosen && !event.repeat) this.#listener.chose(cellName(chosen));
    } else if (key === "+" || key === "=") this.#zoom(zoomStep);
    else if (key === "-") this.#zoom(1 / zoomStep);
    else if (key === "0") this.#showAll();
    else if (key.toLowerCase() === "l") this.#goToLast();
    else return;
    event.preventDefault();
    this.#usesKeys = true;
    this.#pointer = undefined;
  }

  /** @param {Cell} cell */
  #setCursor(cell) {
    this.#cursor = cell;
    this.#grid.describe(this.#scene, cell);
    this.#paintSoon();
  }

  /**
   * @param {number} factor
   * @param {Point} [at]
   */
  #zoom(factor, at) {
    if (this.#canZoom) this.#camera.zoom(factor, at);
    this.#paintSoon();
  }

  #showAll() {
    this.#camera.showAll();
    this.#paintSoon();
  }

  #goToLast() {
    const { last } = this.#scene;
    this.#setCursor(last ? cellNamed(last) : this.#cursor);
    this.#camera.visit(this.#cursor);
  }

  #paintSoon() {
    this.#frameRequest ||= requestAnimationFrame(() => this.#paint());
  }

  #paint() {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    const camera = this.#camera;
    if (camera.cellSize === 0) return;
    const hasCursor = this.#usesKeys && document.activeElement === this.#grid.element;
    const cursor = this.aim ?? (hasCursor ? cellName(this.#cursor) : undefined);
    const under = this.#pointer && camera.cellAt(this.#pointer);
    const hovered = under && camera.cellSize >= smallestPlayableCell ? cellName(under) : undefined;
    this.#painter.paint(this.#scene, { considered: hovered ?? cursor, cursor });
    this.#grid.place(camera);
    const { classList } = this.element;
    classList.toggle("offers", hovered !== undefined && isOffered(this.#scene, hovered));
    classList.toggle("zoomable", this.#canZoom);
    classList.toggle("zoomed", !camera.showsAll);
  }
}
