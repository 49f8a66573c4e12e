// Whatever matters and is out of sight has an arrow at the view's edge, so the view need not jump.

import { cellNamed, clamp, namesIn } from "./cells.js";

/** @import { Camera, Point } from "./camera.js" */
/** @import { Scene } from "./scene.js" */
/** @typedef {Point & {degrees: number, name: string, kind: string}} Arrow */

const inset = 16;
const reach = 26;

/**
 * @param {Camera} camera
 * @param {Scene} scene
 * @returns {Arrow[]} None hides another.
 */
export function arrowsOf(camera, { last, winning, pointers = [] }) {
  const moves = namesIn(winning ?? last);
  const sights = [
    ...pointers.map(({ cell, isMistake }) => ({
      name: cell,
      kind: isMistake ? "mistake" : "advised",
    })),
    ...[...moves.slice(0, 1), ...moves.slice(-1)].map((name) => ({ name, kind: "last" })),
  ];
  const { seen } = camera;
  /** @type {Arrow[]} */
  const arrows = [];
  for (const sight of sights.filter(({ name }) => !camera.sees(cellNamed(name)))) {
    const target = camera.centreOf(cellNamed(sight.name));
    const x = clamp(target.x, seen.x + inset, seen.x + seen.width - inset);
    const y = clamp(target.y, seen.y + inset, seen.y + seen.height - inset);
    const degrees = (Math.atan2(target.y - y, target.x - x) * 180) / Math.PI;
    if (!arrowAt(arrows, { x, y })) arrows.push({ ...sight, x, y, degrees });
  }
  return arrows;
}

/**
 * @param {Arrow[]} arrows
 * @param {Point} point
 */
export function arrowAt(arrows, { x, y }) {
  return arrows.find((arrow) => Math.hypot(arrow.x - x, arrow.y - y) < reach);
}
