import { useContext, useLayoutEffect, useRef } from "preact/hooks";

import { pieceAttributes } from "../board/pieces.js";
import { PieceIcon } from "./pictures.jsx";
import { RemoteContext } from "./remote.js";

/** @import * as protocol from "../bridge/protocol.js" */

/** @param {{player: protocol.Player, side: string}} props */
export function Player({ player, side }) {
  const { mark, lead, name, note, standing, points, clock, isToMove, hasWon } = player;
  const colour = pieceAttributes(mark, lead).class;
  return (
    <section class={`player ${side} ${colour}`} data-lit={isToMove || hasWon} data-mark={mark}>
      <PieceIcon mark={mark} lead={lead} />
      <div class="caption">
        <strong>{name}</strong>
        <small>{[note, standing].filter(Boolean).join(" · ")}</small>
      </div>
      {points && <span class="points">{points}</span>}
      {clock && (
        <span class="clock" role="timer" data-running={clock.isRunning} data-low={clock.isLow}>
          {clock.text}
        </span>
      )}
    </section>
  );
}

/**
 * Scrolls the list alone, where scrollIntoView would move the page too.
 * @param {HTMLElement} list
 */
function centreOnShown(list) {
  const entry = list.querySelector("[tabindex='0']");
  if (!(entry instanceof HTMLElement)) return;
  list.scrollTo(
    entry.offsetLeft + (entry.offsetWidth - list.clientWidth) / 2,
    entry.offsetTop + (entry.offsetHeight - list.clientHeight) / 2,
  );
  if (list.contains(document.activeElement)) entry.focus({ preventScroll: true });
}

/** @param {{block: protocol.Moves}} props */
export function Moves({ block: { key, label, first, shown, entries = [] } }) {
  const { act } = useContext(RemoteContext);
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  // A new observer reports at once, after the layout that the frame needs anyway.
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    const resizes = new ResizeObserver(() => centreOnShown(element));
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [shown, entries.length]);
  return (
    <ol class="moves" aria-label={label} ref={list}>
      {entries.map((entry, index) => {
        const count = first + index + 1;
        return (
          <li key={count}>
            <button
              type="button"
              title={entry.label}
              aria-current={count === shown}
              tabIndex={count === Math.max(shown, 1) ? 0 : -1}
              onClick={() => act(key, String(count))}
            >
              <small>{count}.</small> {entry.cell}
              {entry.sign}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/**
 * A bar for each move, upwards where X is ahead. An unseen slider lies over them.
 * @param {{block: protocol.Graph}} props
 */
export function Graph({ block: { key, label, detail, lead, shown, bars = [] } }) {
  const { act } = useContext(RemoteContext);
  const places = bars.length + 1;
  return (
    <div class="graph" title={detail}>
      <svg viewBox={`-0.5 -104 ${places} 208`} preserveAspectRatio="none" aria-hidden="true">
        <rect class="shown" x={shown - 0.5} y={-104} width={1} height={208} />
        {bars.map(({ percent, isProved }, index) => (
          <rect
            class={pieceAttributes(percent > 0 ? "x" : "o", lead).class}
            opacity={isProved ? 1 : 0.5}
            x={index + 0.6}
            y={Math.min(-percent, 0)}
            width={0.8}
            height={Math.abs(percent)}
          />
        ))}
        <path d={`M-0.5 0h${places}`} />
      </svg>
      <input
        type="range"
        aria-label={label}
        max={bars.length}
        value={shown}
        style={{ left: `${50 / places}%`, width: `${100 - 100 / places}%` }}
        onInput={(event) => act(key, event.currentTarget.value)}
      />
    </div>
  );
}
