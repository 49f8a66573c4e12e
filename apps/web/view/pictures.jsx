import { pieceAttributes } from "../board/pieces.js";

/** @import { Mark } from "../bridge/protocol.js" */

/** Strokes on a square of 24. */
const strokes = {
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  more: "M4.5 12h1M11.5 12h1M18.5 12h1",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  target: "M12 3v4M12 17v4M3 12h4M17 12h4M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10",
};

/** @typedef {keyof typeof strokes} IconName */

/** @param {{name: IconName}} props */
export function Icon({ name }) {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}

/** @param {{mark: Mark, lead: Mark}} props */
export function PieceIcon({ mark, lead }) {
  return (
    <svg class="piece-icon" viewBox="0 0 100 100" role="img" aria-label={mark.toUpperCase()}>
      <use {...pieceAttributes(mark, lead)} />
    </svg>
  );
}

/** @param {{letter: string, x: number, y: number}} props */
function Token({ letter, x, y }) {
  const mark = letter.toLowerCase();
  const isPiece = mark === "x" || mark === "o";
  if (!isPiece && letter !== "?") return null;
  const span = isPiece && letter === mark ? 1 : 3;
  const place = { x, y, width: span, height: span };
  return (
    <>
      {span > 1 && <rect {...place} />}
      <use {...place} {...(isPiece ? pieceAttributes(mark, "x") : { href: "#art-die" })} />
    </>
  );
}

/**
 * A little board that stands for a game.
 * @param {{picture: string}} props A word for each row. A capital has won its whole small board,
 *   and ? is a die over one.
 */
export function Picture({ picture }) {
  const rows = picture.split(" ");
  const side = rows.length;
  /** @param {number} step */
  const lines = (step) =>
    rows.map((_, at) => (at > 0 && at % step === 0 ? `M${at} 0v${side}M0 ${at}h${side}` : ""));
  return (
    <svg class="picture" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <path class={side === 3 ? "heavy" : "light"} d={lines(1).join("")} />
      {rows.map((row, y) => [...row].map((letter, x) => <Token letter={letter} x={x} y={y} />))}
      {side === 9 && <path class="heavy" d={lines(3).join("")} />}
    </svg>
  );
}
