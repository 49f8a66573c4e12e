// A screen round a board. It fits the window and never scrolls.

import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";

import { Board, canZoom } from "../board/board.js";
import { pieceAttributes } from "../board/pieces.js";
import { Blocks } from "./blocks.jsx";
import { Button } from "./controls.jsx";
import { Player } from "./game_blocks.jsx";
import { Icon } from "./pictures.jsx";
import { RemoteContext } from "./remote.js";

/** @import * as protocol from "../bridge/protocol.js" */
/** @import { IconName } from "./pictures.jsx" */

/** @type {Record<string, string>} */
const stepKeys = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

/**
 * The board draws itself, since it changes with each frame of a drag.
 * @param {protocol.Position} position
 */
function useBoard(position) {
  const remote = useRef(useContext(RemoteContext));
  remote.current = useContext(RemoteContext);
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const board = useRef(/** @type {Board | undefined} */ (undefined));
  const [isAiming, setAiming] = useState(false);
  const { key, edition, width, height, words } = position;

  useLayoutEffect(() => {
    if (!element.current) return undefined;
    const made = (board.current = new Board(element.current, position, {
      chose(cell) {
        remote.current.awaitFrame();
        return remote.current.act(key, cell);
      },
      describe: (cells) => remote.current.describe(cells),
      aimed: setAiming,
    }));
    if (!document.activeElement?.matches("input, textarea")) made.focus();
    return () => made.close();
  }, [edition, width, height, words.board]);

  useLayoutEffect(() => {
    // The view follows a step or an undo. It does not jump for a move that arrives by itself.
    const { pressed } = remote.current;
    board.current?.show(position, pressed !== undefined && pressed !== key);
  }, [JSON.stringify(position)]);

  // A button that has done its work and gone hands the keyboard back.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) board.current?.focus();
  });

  return { element, board, isAiming };
}

/** @param {{icon: IconName, label: string, action: () => void}} props */
function Tool({ icon, label, action }) {
  return (
    <button class="button square" aria-label={label} title={label} onClick={action} data-repeats>
      <Icon name={icon} />
    </button>
  );
}

/** @param {{view: protocol.Table}} props */
export function Table({ view }) {
  const { act } = useContext(RemoteContext);
  const { element, board, isAiming } = useBoard(view.board);
  const { words } = view.board;

  /** @param {KeyboardEvent} event */
  function step(event) {
    const name = stepKeys[event.key];
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    if (!name || isTyping || event.defaultPrevented || event.altKey || event.metaKey) return;
    event.preventDefault();
    act(name);
  }

  return (
    <main class="table" onKeyDown={step}>
      <header>
        <Button block={view.back} />
        <div class="caption">
          <h1>{view.title}</h1>
          {view.subtitle && <small>{view.subtitle}</small>}
        </div>
      </header>
      {canZoom(view.board) && (
        <div class="tools">
          <Tool icon="minus" label={words.zoomOut} action={() => board.current?.zoomBy(-1)} />
          <Tool icon="plus" label={words.zoomIn} action={() => board.current?.zoomBy(1)} />
          <Tool icon="whole" label={words.whole} action={() => board.current?.showAll()} />
          <Tool icon="target" label={words.last} action={() => board.current?.goToLast()} />
        </div>
      )}
      {view.players?.map((player, index) => (
        <Player player={player} side={index === 0 ? "far" : "near"} />
      ))}
      <p class={`status ${view.turn ? pieceAttributes(view.turn, view.lead).class : ""}`}>
        <span>{isAiming ? words.again : view.status}</span>
      </p>
      <div class="board" ref={element} data-repeats />
      <div class="panel">
        <div class="notes" tabIndex={view.notes?.length ? 0 : undefined}>
          <Blocks blocks={view.notes} />
        </div>
        <Blocks blocks={view.side} />
      </div>
      <div class="commands">
        <Blocks blocks={view.commands} />
      </div>
    </main>
  );
}
