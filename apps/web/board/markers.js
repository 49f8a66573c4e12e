// What is drawn over the pieces, in pixels.

import { svg } from "../base/dom.js";
import { arrowsOf } from "./arrows.js";
import { cellIn, cellNamed, clamp } from "./cells.js";
import { die, piece } from "./pieces.js";
import { isOffered } from "./scene.js";

/** @import { Camera, Rect } from "./camera.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Camera} camera */
function strokeOf(camera) {
  return clamp(camera.cellSize / 16, 2, 4);
}

/**
 * @param {string} kind
 * @param {Rect} rect
 * @param {number} stroke
 * @param {number} gap
 */
function outline(kind, { x, y, width }, stroke, gap = 0) {
  const inset = gap + stroke / 2 + 1;
  const side = Math.max(width - 2 * inset, 12);
  return svg("rect", {
    class: `outline ${kind}`,
    x: x + (width - side) / 2,
    y: y + (width - side) / 2,
    width: side,
    height: side,
    rx: Math.min(side / 6, 12),
    "stroke-width": stroke,
  });
}

/**
 * The piece that a move would place and, in Ultimate, the boards to which it could lead.
 * @param {Camera} camera
 * @param {Scene} scene
 * @param {string} [name]
 */
export function preview(camera, scene, name) {
  if (!name || !scene.mover || !isOffered(scene, name)) return [];
  const stroke = strokeOf(camera);
  const ghost = piece(scene.mover, scene.lead, camera.rectOf(cellNamed(name)));
  const targets = [...(scene.sends?.[name] ?? "")].map((digit) =>
    outline("target", camera.rectOf(cellIn(Number(digit), 1), 3), stroke, stroke),
  );
  return [svg("g", { class: "ghost" }, ghost), ...targets];
}

/**
 * @param {Camera} camera
 * @param {string} kind
 * @param {string} name
 */
function frame(camera, kind, name) {
  return outline(kind, camera.rectOf(cellNamed(name)), strokeOf(camera), camera.cellSize / 20);
}

/**
 * @param {Camera} camera
 * @param {Scene} scene
 */
export function lastMove(camera, { last, line }) {
  return last && !line ? [frame(camera, "last", last)] : [];
}

/**
 * A mistake has a frame. A good move has a disc, with its rank or a tick.
 * @param {Camera} camera
 * @param {Scene} scene
 */
export function advice(camera, { pointers = [] }) {
  return pointers.map(({ cell, isMistake, rank }) => {
    if (isMistake) return frame(camera, "mistake", cell);
    const { x, y } = camera.centreOf(cellNamed(cell));
    const transform = `translate(${x} ${y}) scale(${clamp(camera.cellSize * 0.36, 8, 30) / 10})`;
    const sign = rank ? svg("text", {}, String(rank)) : svg("path", { d: "M-4.5 0-1 3.8 4.8-3.5" });
    const attributes = { class: "advised", "data-cell": cell, transform };
    return svg("g", attributes, svg("circle", { r: 10 }), sign);
  });
}

/**
 * @param {Camera} camera
 * @param {Scene} scene
 */
export function arrows(camera, scene) {
  return arrowsOf(camera, scene).map(({ x, y, degrees, kind }) => {
    const transform = `translate(${x} ${y}) rotate(${degrees})`;
    return svg("path", { class: `arrow ${kind}`, d: "M12 0-14-13-7 0-14 13z", transform });
  });
}

/**
 * A die on a crossing of the board's lines, where it hides no piece.
 * @param {Camera} camera
 * @param {Scene} scene
 */
export function drawnBoard(camera, { drawn }) {
  if (!drawn) return [];
  const side = Math.max(camera.cellSize * 0.62, 20);
  const { x, y } = camera.rectOf(cellIn(drawn, 6));
  return [die({ x: x - side / 2, y: y - side / 2, width: side, height: side })];
}

/**
 * @param {Camera} camera
 * @param {string} [name]
 */
export function cursor(camera, name) {
  return name ? [outline("cursor", camera.rectOf(cellNamed(name)), strokeOf(camera) + 1)] : [];
}
