// How cells and small boards are named and placed. a1 is at the bottom left.

/** @typedef {{column: number, row: number}} Cell Counted from 0. */
/** @typedef {{width: number, height: number}} Size */

const letterA = "a".charCodeAt(0);

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/**
 * a..z, aa, ab and so on.
 * @param {number} column
 * @returns {string}
 */
export function columnName(column) {
  const start = column < 26 ? "" : columnName(Math.floor(column / 26) - 1);
  return start + String.fromCharCode(letterA + (column % 26));
}

/** @param {Cell} cell */
export function cellName({ column, row }) {
  return columnName(column) + (row + 1);
}

/**
 * @param {string} name
 * @returns {Cell}
 */
export function cellNamed(name) {
  const digits = name.search(/\d/);
  let column = 0;
  for (const letter of name.slice(0, digits)) {
    column = column * 26 + letter.charCodeAt(0) - letterA + 1;
  }
  return { column: column - 1, row: Number(name.slice(digits)) - 1 };
}

/**
 * A place in a 3x3 arrangement, from 1 at the top left to 9 at the bottom right.
 * @param {number} digit
 * @returns {Cell}
 */
function square(digit) {
  return { column: (digit - 1) % 3, row: 2 - Math.floor((digit - 1) / 3) };
}

/**
 * @param {number} board A small board of Ultimate, 1 to 9.
 * @param {number} digit
 * @returns {Cell}
 */
export function cellIn(board, digit) {
  const [outer, inner] = [square(board), square(digit)];
  return { column: outer.column * 3 + inner.column, row: outer.row * 3 + inner.row };
}

/**
 * @param {string} list With spaces between the names.
 * @returns {string[]}
 */
export function namesIn(list = "") {
  return list.match(/\S+/g) ?? [];
}

/** @param {Size} size */
export function isThreeByThree({ width, height }) {
  return width === 3 && height === 3;
}
