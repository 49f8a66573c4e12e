// What lies on the ground, in layers. A figure's key holds all that it depends on, so that a move
// redraws only what it changes.

import { art } from "../base/art.js";
import { classesOf, svg } from "../base/dom.js";
import { cellIn, cellName, namesIn } from "./cells.js";
import { fitting, inset, plateOf, plateRect, squareOf, tileOf } from "./geometry.js";
import { tilesPath } from "./ground.js";

/** @import { Mark } from "../bridge/protocol.js" */
/** @import { Square } from "./geometry.js" */
/** @import { Sight } from "./ground.js" */
/** @import { Still } from "./scene.js" */

/** From the bottom up. */
export const layerNames = /** @type {const} */ (["tints", "pieces", "covers", "signs"]);
/** @typedef {Record<(typeof layerNames)[number], Map<string, () => Element>>} Layers */

const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const middle = { cx: 50, cy: 50 };

/**
 * @param {Still} scene
 * @param {Mark} mark
 * @param {Square} square
 * @param {string} state A class.
 */
export function piece({ pieces, hasLines }, mark, square, state = "") {
  const shadow = hasLines ? [svg("circle", { class: "shadow", cx: 53, cy: 55, r: 46 })] : [];
  const attributes = { class: `piece ${mark} ${state}`, transform: fitting(square) };
  return svg("g", attributes, ...shadow, art(pieces[mark].art));
}

/**
 * @param {Mark} mark
 * @param {Square} square
 */
function dot(mark, { x, y, side }) {
  return svg("path", { class: `dot ${mark}`, d: `M${x + side / 2} ${y + side / 2}h1` });
}

/**
 * A move's number and, on a stone, the sign of the last move.
 * @param {Square} square
 * @param {string} kind A class.
 * @param {number} [number]
 */
function sign(square, kind, number) {
  const parts = [];
  if (kind.includes("last")) parts.push(svg("circle", { ...middle, r: number ? 34 : 17 }));
  if (number) parts.push(svg("text", { x: 50, y: 50, class: number > 99 && "long" }, `${number}`));
  return svg("g", { class: `sign ${kind}`, transform: fitting(square) }, svg("g", {}, ...parts));
}

/**
 * @param {Layers} layers
 * @param {Still} scene
 * @param {Sight} sight
 */
function addPieces({ tints, pieces, signs }, scene, { left, right, top, bottom, isFar }) {
  const { hasLines, last, pending } = scene;
  const winning = new Set(scene.boards ? [] : namesIn(scene.winning));
  const numbers = new Map(namesIn(scene.numbered).map((name, index) => [name, index + 1]));
  for (const [name, { cell, mark }] of scene.marks) {
    if (cell.column < left || cell.column > right || cell.row < bottom || cell.row > top) continue;
    const [look, square] = [scene.pieces[mark].art, squareOf(scene, cell)];
    const state = name === pending ? "pending" : winning.has(name) ? "won" : "";
    pieces.set(`${name} ${mark} ${look} ${state} ${isFar}`, () => {
      const shape = isFar ? dot(mark, square) : piece(scene, mark, square, state);
      shape.dataset.cell = name;
      return shape;
    });
    if (isFar) continue;

    const tile = (/** @type {string} */ kind) =>
      svg("rect", { class: kind, ...tileOf(scene, cell) });
    const glow = () =>
      svg("circle", { class: "glow", ...middle, r: 66, transform: fitting(square) });
    if (state === "won") tints.set(`${name} won`, hasLines ? glow : () => tile("lit"));
    else if (name === last && !hasLines) tints.set(`${name} ${mark}`, () => tile(`last ${mark}`));

    const [number, isMarked] = [numbers.get(name), hasLines && name === last];
    const kind = `${hasLines ? look : "corner"} ${isMarked ? "last" : ""} ${state}`;
    if (number || isMarked)
      signs.set(`${name} ${kind} ${number}`, () => sign(square, kind, number));
  }
}

/**
 * @param {Layers} layers
 * @param {Still} scene
 */
function addSmallBoards({ tints, covers, signs }, scene) {
  const { turn = "x", drawn } = scene;
  scene.boards?.forEach((state, index) => {
    const digit = index + 1;
    const plate = (/** @type {string} */ kind) => svg("rect", { class: kind, ...plateRect(digit) });
    if (state === "playable") {
      const cells = digits.map((inner) => cellIn(digit, inner));
      const isFree = (/** @type {string} */ name) =>
        name === scene.pending || !scene.marks.has(name);
      const free = cells.filter((cell) => isFree(cellName(cell)));
      tints.set(`${turn} ${free.map(cellName)}`, () =>
        svg("path", { class: `free ${turn}`, d: tilesPath(scene, free) }),
      );
      covers.set(`${digit} ${turn}`, () => plate(`playable ${turn}`));
    } else if (state === "full") {
      covers.set(`${digit}`, () => plate("full"));
    } else if (state !== "open") {
      const won = namesIn(scene.winning).includes(cellName(cellIn(digit, 5))) ? "won" : "";
      const owner = () => piece(scene, state, inset(plateOf(digit), 14), won);
      covers.set(`${digit} ${state} ${scene.pieces[state].art} ${won}`, () =>
        svg("g", { class: `closed ${state} ${won}` }, plate(""), owner()),
      );
    }
  });
  if (!drawn) return;
  // On the plate's corner it hides no piece.
  const { x, y, side } = plateOf(drawn);
  const transform = fitting({ x: x + side - 44, y: y - 18, side: 62 });
  signs.set(`die ${drawn} ${scene.last}`, () => svg("g", { class: "die", transform }, art("die")));
}

/**
 * @param {Still} scene
 * @param {Sight} sight
 */
export function figures(scene, sight) {
  /** @type {Layers} */
  const layers = { tints: new Map(), pieces: new Map(), covers: new Map(), signs: new Map() };
  addSmallBoards(layers, scene);
  addPieces(layers, scene, sight);
  return layers;
}

/**
 * The classes that tell board.css what kind of board it is.
 * @param {Still} scene
 */
export function kindOf({ hasLines, boards, winning }) {
  return classesOf({ wooden: hasLines, nested: boards, decided: winning });
}
