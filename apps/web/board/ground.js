// The empty board: tiles, on plates in Ultimate, or lines and star points.

import { svg } from "../base/dom.js";
import { cellNamed, namesIn } from "./cells.js";
import { plateRect, span, squareOf, tileOf } from "./geometry.js";

/** @import { Diagram } from "../bridge/protocol.js" */
/** @import { Cell } from "./cells.js" */

/**
 * The columns and rows that are seen. `isFar` when cells are too small for lines or pictures.
 * @typedef {{left: number, right: number, top: number, bottom: number, isFar?: boolean}} Sight
 */

/** More than these are ruled instead, so that a drag stays smooth. */
const mostTiles = 1200;

/**
 * @param {number} first
 * @param {number} last
 */
function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

/**
 * One path for many tiles.
 * @param {Diagram} diagram
 * @param {Cell[]} cells
 */
export function tilesPath(diagram, cells) {
  const outlines = cells.map((cell) => {
    const { x, y, width, rx: r } = tileOf(diagram, cell);
    const [edge, arc] = [width - 2 * r, `a${r} ${r} 0 0 1`];
    const right = `h${edge}${arc} ${r} ${r}v${edge}${arc} ${-r} ${r}`;
    return `M${x + r} ${y}${right}h${-edge}${arc} ${-r} ${-r}v${-edge}${arc} ${r} ${-r}z`;
  });
  return outlines.join("");
}

/**
 * Lines through the middles of the cells, or else between them, and a border.
 * @param {Diagram} diagram
 * @param {Sight} sight
 */
function ruling({ width, height, hasLines }, { left, right, top, bottom, isFar }) {
  const shift = hasLines ? span / 2 : 0;
  const [east, south] = [width * span - shift, height * span - shift];
  const [upper, lower] = [height - 1 - top, height - 1 - bottom];
  const [x1, x2] = [Math.max(shift, left * span), Math.min(east, (right + 1) * span)];
  const [y1, y2] = [Math.max(shift, upper * span), Math.min(south, (lower + 1) * span)];
  const border = svg("path", {
    class: "border",
    d: `M${shift} ${shift}H${east}V${south}H${shift}z`,
  });
  if (isFar) return [border];
  const lines = [
    ...range(left, right).map((column) => `M${column * span + shift} ${y1}V${y2}`),
    ...range(upper, lower).map((row) => `M${x1} ${row * span + shift}H${x2}`),
  ];
  return [border, svg("path", { class: "lines", d: lines.join("") })];
}

/** @param {Diagram} diagram */
function starPoints(diagram) {
  return namesIn(diagram.starPoints).map((name) => {
    const { x, y, side } = squareOf(diagram, cellNamed(name));
    return svg("circle", { class: "star-point", cx: x + side / 2, cy: y + side / 2, r: side / 10 });
  });
}

/**
 * @param {Diagram} diagram
 * @param {Sight} sight
 * @returns {Element[]}
 */
export function ground(diagram, sight) {
  if (diagram.hasLines) return [...ruling(diagram, sight), ...starPoints(diagram)];
  const [columns, rows] = [range(sight.left, sight.right), range(sight.bottom, sight.top)];
  if (columns.length * rows.length > mostTiles) return ruling(diagram, sight);
  const cells = rows.flatMap((row) => columns.map((column) => ({ column, row })));
  const d = tilesPath(diagram, cells);
  const under = diagram.boards
    ? range(1, 9).map((digit) => svg("rect", { class: "plate", ...plateRect(digit) }))
    : [svg("path", { class: "lips", d, transform: "translate(0 2.5)" })];
  return [...under, svg("path", { class: "cells", d })];
}
