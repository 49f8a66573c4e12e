import { KeyedChildren, setAttributes, svg } from "../base/dom.js";
import { cellIn, cellNamed } from "./cells.js";
import { coordinates, linePaths, smallestDrawnCell } from "./grid_lines.js";
import * as markers from "./markers.js";
import { piece } from "./pieces.js";

/** @import { Camera } from "./camera.js" */
/** @import { Cell } from "./cells.js" */
/** @import { Scene } from "./scene.js" */

/** Draws the part of a scene that the camera sees, and nothing else. */
export class Painter {
  #camera;
  #paintedView = "";
  #clip = svg("rect");
  // These three are measured in cells, so that panning and zooming only change a transform.
  #tints = new KeyedChildren(svg("g"));
  #pieces = new KeyedChildren(svg("g", { class: "pieces" }));
  #closedBoards = new KeyedChildren(svg("g"));
  #lightLines = svg("path", { class: "lines light" });
  #heavyLines = svg("path", { class: "lines" });
  #markers = svg("g");
  #strikeEdge = svg("line", { class: "edge", pathLength: 1 });
  #strikeCore = svg("line", { pathLength: 1 });
  #strike = svg("g", { class: "strike" }, this.#strikeEdge, this.#strikeCore);

  /** A picture of their own, so that a move does not paint them again. */
  labels = svg("svg", { class: "coordinates", "aria-hidden": "true" });
  element = svg(
    "svg",
    { "aria-hidden": "true" },
    svg("clipPath", { id: "board-clip" }, this.#clip),
    svg(
      "g",
      { "clip-path": "url(#board-clip)" },
      this.#tints.element,
      this.#pieces.element,
      this.#lightLines,
      this.#closedBoards.element,
      this.#heavyLines,
      this.#strike,
      this.#markers,
    ),
  );

  /** @param {Camera} camera */
  constructor(camera) {
    this.#camera = camera;
  }

  /**
   * @param {Scene} scene
   * @param {{considered?: string, cursor?: string}} pointers
   */
  paint(scene, { considered, cursor }) {
    const camera = this.#camera;
    this.#paintGrid(scene);
    this.#paintPieces(scene);
    this.#paintSmallBoards(scene);
    this.#paintStrike(scene);
    this.#markers.replaceChildren(
      ...markers.preview(camera, scene, considered),
      ...markers.lastMove(camera, scene),
      ...markers.drawnBoard(camera, scene),
      ...markers.advice(camera, scene),
      ...markers.cursor(camera, cursor),
      ...markers.arrows(camera, scene),
    );
  }

  /**
   * Laying out the coordinates' text is the dearest part of a frame, so only the camera causes it.
   * @param {Scene} scene
   */
  #paintGrid({ boards }) {
    const { origin, cellSize, seen } = this.#camera;
    const view = JSON.stringify([origin, cellSize, seen]);
    if (view === this.#paintedView) return;
    this.#paintedView = view;
    const transform = `translate(${origin.x} ${origin.y}) scale(${cellSize})`;
    for (const layer of [this.#tints, this.#pieces, this.#closedBoards]) {
      setAttributes(layer.element, { transform });
    }
    const { x, y, width, height } = seen;
    setAttributes(this.#clip, { x: x - 3, y: y - 3, width: width + 6, height: height + 6 });
    const lines = linePaths(this.#camera, boards !== undefined);
    setAttributes(this.#lightLines, { d: lines.light });
    setAttributes(this.#heavyLines, { d: lines.heavy });
    this.labels.replaceChildren(...coordinates(this.#camera));
  }

  /**
   * @param {Cell} topLeft
   * @param {number} span
   * @param {number} inset
   */
  #square({ column, row }, span = 1, inset = 0) {
    const side = span - 2 * inset;
    const down = this.#camera.board.height - 1 - row;
    return { x: column + inset, y: down + inset, width: side, height: side };
  }

  /** @param {Scene} scene */
  #paintPieces({ pieces, lead, last, pending }) {
    const { left, right, top, bottom } = this.#camera.visible;
    const areDots = this.#camera.cellSize < smallestDrawnCell;
    /** @type {Map<string, () => Element>} */
    const wanted = new Map();
    for (const [name, { cell, mark }] of pieces) {
      if (cell.column < left || cell.column > right || cell.row < bottom || cell.row > top)
        continue;
      wanted.set(`${name} ${mark} ${lead} ${areDots}`, () => {
        const shape = piece(mark, lead, this.#square(cell));
        const dot = { ...this.#square(cell), class: `dot ${shape.classList}` };
        const attributes = { "data-cell": name, class: name === last && "landing" };
        return svg("g", attributes, areDots ? svg("rect", dot) : shape);
      });
    }
    this.#pieces.show(wanted);
    this.#pieces.element.querySelector(".pending")?.classList.remove("pending");
    if (pending) {
      this.#pieces.element.querySelector(`[data-cell=${pending}]`)?.classList.add("pending");
    }
  }

  /** @param {Scene} scene */
  #paintSmallBoards({ boards = [], lead }) {
    const [tints, closed] = [new Map(), new Map()];
    boards.forEach((state, index) => {
      const corner = cellIn(index + 1, 1);
      const cover = () =>
        svg("rect", { ...this.#square(corner, 3), class: `small-board ${state}` });
      if (state === "playable") tints.set(`${index}`, cover);
      else if (state === "full") closed.set(`${index} ${state}`, cover);
      else if (state !== "open") {
        const owner = () => piece(state, lead, this.#square(corner, 3, 1 / 6));
        closed.set(`${index} ${state} ${lead}`, () =>
          svg("g", {}, cover(), svg("g", { class: "landing" }, owner())),
        );
      }
    });
    this.#tints.show(tints);
    this.#closedBoards.show(closed);
  }

  /** @param {Scene} scene */
  #paintStrike({ line, boards }) {
    this.#strike.classList.toggle("struck", line !== undefined);
    if (!line) return;
    const [from, to] = line.map((name) => this.#camera.centreOf(cellNamed(name)));
    const ends = { x1: from?.x, y1: from?.y, x2: to?.x, y2: to?.y };
    const width = Math.max(3, this.#camera.cellSize * (boards ? 0.26 : 0.1));
    setAttributes(this.#strikeEdge, { ...ends, "stroke-width": width * 1.35 });
    setAttributes(this.#strikeCore, { ...ends, "stroke-width": width });
  }
}
