// What points at cells, over the figures. It is measured in pixels.

import { svg } from "../base/dom.js";
import { arrowsOf } from "./arrows.js";
import { cellNamed, clamp, namesIn } from "./cells.js";
import { piece } from "./figures.js";
import { plateOf } from "./geometry.js";
import { isOffered } from "./scene.js";

/** @import { Camera, Rect } from "./camera.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @param {string} kind
 * @param {Rect} rect
 * @param {number} roundness The share of a side that a corner takes.
 */
function outline(kind, { x, y, width }, roundness) {
  const side = Math.max(width, 12);
  return svg("rect", {
    class: `outline ${kind}`,
    x: x + (width - side) / 2,
    y: y + (width - side) / 2,
    width: side,
    height: side,
    rx: side * roundness,
  });
}

/**
 * @param {Camera} camera
 * @param {string} kind
 * @param {string} name
 */
function frame(camera, kind, name) {
  const { x, y, width } = camera.rectOf(cellNamed(name));
  const [gap, side] = [width * 0.04, width * 0.92];
  const rect = { x: x + gap, y: y + gap, width: side, height: side };
  return outline(kind, rect, camera.board.hasLines ? 0.5 : 0.2);
}

/**
 * The piece that a move would place and, in Ultimate, the boards to which it could lead.
 * @param {Camera} camera
 * @param {Scene} scene
 * @param {string} [name]
 */
export function preview(camera, scene, name) {
  if (!name || !scene.mover || !isOffered(scene, name)) return [];
  const { x, y, width: side } = camera.rectOf(cellNamed(name));
  const kind = `target ${scene.mover === "x" ? "o" : "x"}`;
  const targets = [...(scene.sends?.[name] ?? "")].flatMap((digit) => {
    const rect = camera.project(plateOf(Number(digit)));
    // The casing keeps the dots clear of a solid frame in the same place.
    return [outline("casing", rect, 0.104), outline(kind, rect, 0.104)];
  });
  return [piece(scene, scene.mover, { x, y, side }, "ghost"), ...targets];
}

/**
 * A small cross on each forbidden cell. The one that is pointed at shows its lines, and says why.
 * @param {Camera} camera
 * @param {Scene} scene
 * @param {string} [pointedAt]
 */
export function fouls(camera, { fouls: all = [] }, pointedAt) {
  const { cellSize, seen } = camera;
  const centre = (/** @type {string} */ name) => camera.centreOf(cellNamed(name));
  const arm = cellSize * 0.2;
  const crosses = all.map(({ cell }) => {
    const { x, y } = centre(cell);
    const d = `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
    return svg("path", { class: "foul", "data-cell": cell, d });
  });
  const shown = all.find(({ cell }) => cell === pointedAt);
  if (!shown) return crosses;
  const lines = shown.lines.map((ends) => {
    const points = namesIn(ends).map((name) => `${centre(name).x} ${centre(name).y}`);
    return svg("path", { class: "foul-line", "stroke-width": cellSize * 0.5, d: `M${points}` });
  });
  // It keeps to the edge that is far from the lines.
  const isLow = centre(shown.cell).y > seen.y + seen.height / 2;
  const place = { x: seen.x + seen.width / 2, y: seen.y + seen.height * (isLow ? 0.1 : 0.9) };
  return [...lines, ...crosses, svg("text", { class: "reason", ...place }, shown.why)];
}

/**
 * The sign tells it from the last move of a red piece.
 * @param {Camera} camera
 * @param {string} name
 */
function mistake(camera, name) {
  const { x, y, width } = camera.rectOf(cellNamed(name));
  const transform = `translate(${x + width * 0.88} ${y + width * 0.12}) scale(${clamp(width / 60, 0.45, 2.2)})`;
  const sign = svg(
    "g",
    { class: "doubt", transform },
    svg("circle", { r: 10 }),
    svg("text", {}, "?"),
  );
  return svg("g", {}, frame(camera, "casing", name), frame(camera, "mistake", name), sign);
}

/**
 * A mistake has a frame. A good move has a tick, or one of several its worth, on a square that
 * cannot be taken for a stone.
 * @param {Camera} camera
 * @param {Scene} scene
 */
export function advice(camera, { pointers = [] }) {
  return pointers.map(({ cell, isMistake, rank, percent }) => {
    if (isMistake) return mistake(camera, cell);
    const { x, y } = camera.centreOf(cellNamed(cell));
    const radius = clamp(camera.cellSize * 0.42, 6, 20 + camera.cellSize / 10);
    const transform = `translate(${x} ${y}) scale(${radius / 10})`;
    // Where it is as large as a piece, a lone 0 would look like one.
    const worth = percent + (radius > 20 ? "%" : "");
    const sign = rank
      ? svg("text", { "font-size": 26 / Math.max(2, 1.05 * worth.length) }, worth)
      : svg("path", { d: "M-4.5 0-1 3.8 4.8-3.5" });
    const attributes = {
      class: rank > 1 ? "advised lesser" : "advised",
      "data-cell": cell,
      transform,
    };
    return svg(
      "g",
      attributes,
      svg("rect", { x: -10, y: -10, width: 20, height: 20, rx: 4 }),
      sign,
    );
  });
}

/** In a cell of 100 by 100, round its middle. */
const signPaths = {
  triangle: "M0-29 26 17H-26z",
  square: "M-22-22H22V22H-22z",
  circle: "M-24 0a24 24 0 1 0 48 0 24 24 0 1 0-48 0",
  cross: "M-20-20 20 20M20-20-20 20",
  branch: "M-47-34a13 13 0 1 0 26 0 13 13 0 1 0-26 0",
};

/**
 * A study's marks and labels.
 * @param {Camera} camera
 * @param {Scene} scene
 */
export function signs(camera, { signs: all = [], marks, pieces, hasLines }) {
  return all.map(({ cell, shape, label = "" }) => {
    const { x, y } = camera.centreOf(cellNamed(cell));
    const mark = marks.get(cell)?.mark;
    const ground = !hasLines ? "tile" : mark ? pieces[mark].art : "wood";
    const transform = `translate(${x} ${y}) scale(${camera.cellSize / 100})`;
    const attributes = { class: `noted ${shape} on-${ground}`, "data-cell": cell, transform };
    // It hides the lines, or the stone's number.
    const cover = hasLines && shape !== "branch" ? [svg("circle", { r: 38 })] : [];
    const sign =
      shape === "label"
        ? svg("text", { "font-size": label.length > 2 ? 34 : 56 }, label)
        : svg("path", { d: signPaths[shape] });
    return svg("g", attributes, ...cover, sign);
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
 * @param {Camera} camera
 * @param {string} [name]
 */
export function cursor(camera, name) {
  return name ? [frame(camera, "casing", name), frame(camera, "cursor", name)] : [];
}
