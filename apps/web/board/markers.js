// What is drawn over the pieces, in pixels.

import { svg } from "../base/dom.js";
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
 * @param {Camera} camera
 * @param {string} name
 */
export function centreOf(camera, name) {
  const { x, y, width } = camera.rectOf(cellNamed(name));
  return { x: x + width / 2, y: y + width / 2 };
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
  const targets = (scene.sends?.[name] ?? []).map((board) =>
    outline("target", camera.rectOf(cellIn(board, 1), 3), stroke, stroke),
  );
  return [svg("g", { class: "ghost" }, ghost), ...targets];
}

/**
 * A frame round it or, when it is out of sight, an arrow towards it: the view need not jump.
 * @param {Camera} camera
 * @param {Scene} scene
 */
export function lastMove(camera, { last, isMistake }) {
  if (!last) return [];
  const cell = cellNamed(last);
  if (camera.sees(cell)) {
    const kind = isMistake ? "mistake" : "last";
    return [outline(kind, camera.rectOf(cell), strokeOf(camera), camera.cellSize / 20)];
  }
  const [{ seen }, target] = [camera, centreOf(camera, last)];
  const x = clamp(target.x, seen.x + 14, seen.x + seen.width - 14);
  const y = clamp(target.y, seen.y + 14, seen.y + seen.height - 14);
  const degrees = (Math.atan2(target.y - y, target.x - x) * 180) / Math.PI;
  const transform = `translate(${x} ${y}) rotate(${degrees})`;
  return [svg("path", { class: "arrow", d: "M12 0-14-13-7 0-14 13z", transform })];
}

/**
 * A disc with a tick.
 * @param {Camera} camera
 * @param {Scene} scene
 */
export function advice(camera, { advised }) {
  if (!advised) return [];
  const { x, y } = centreOf(camera, advised);
  const transform = `translate(${x} ${y}) scale(${clamp(camera.cellSize * 0.36, 8, 30)})`;
  const tick = svg("path", { d: "M-.45 0-.1.38.48-.35" });
  return [svg("g", { class: "advice", transform }, svg("circle", { r: 1 }), tick)];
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
