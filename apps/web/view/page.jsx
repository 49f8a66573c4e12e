import { render } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";

import { byId, classesOf } from "../base/dom.js";
import { Blocks } from "./blocks.jsx";
import { Button } from "./button.jsx";
import { useKeyboard } from "./keys.js";
import { wear } from "./look.js";
import { Art } from "./pictures.jsx";
import { RemoteContext } from "./remote.js";
import { Table } from "./table.jsx";

/** @import * as protocol from "../bridge/protocol.js" */
/** @import { Remote } from "./remote.js" */

/** @param {{view: protocol.Sheet, pieces: protocol.Pieces}} props */
function Sheet({ view: { title, back, places, blocks }, pieces }) {
  const { act } = useContext(RemoteContext);
  useKeyboard("keydown", ({ key, repeat }) => key === "Escape" && !repeat && back && act(back.key));
  const isWide = blocks.some(
    (block) => "style" in block && /columns|split|tiles/.test(`${block.style}`),
  );
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={classesOf({ sheet: true, home: places, wide: isWide })}>
      <header>
        {back ? (
          <Button block={back} />
        ) : (
          <span class="logo">
            <Art name={pieces.x.art} kind="x" />
            <Art name={pieces.o.art} kind="o" />
          </span>
        )}
        <h1 tabIndex={-1} ref={heading}>
          {title ?? "Noughts"}
        </h1>
        {places && (
          <nav>
            <Blocks blocks={places} />
          </nav>
        )}
      </header>
      <main>
        <Blocks blocks={blocks} />
      </main>
    </div>
  );
}

/** @param {{title: string, blocks: protocol.Block[]}} props */
function Dialog({ title, blocks }) {
  const { act } = useContext(RemoteContext);
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = element.current;
    if (!dialog) return undefined;
    dialog.onclose = () => act("close");
    dialog.showModal();
    // An Enter that was meant for the screen beneath must confirm nothing.
    dialog.querySelector("h2")?.focus();
    const field = dialog.querySelector(".field > input");
    if (field instanceof HTMLElement) field.focus();
    return () => {
      dialog.onclose = null;
      dialog.close();
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={blocks.length > 3 ? "large" : ""}
      aria-labelledby="dialog-title"
      onClick={({ target }) => target === element.current && act("close")}
    >
      <div class="contents">
        <h2 id="dialog-title" tabIndex={-1}>
          {title}
        </h2>
        <Blocks blocks={blocks} />
      </div>
    </dialog>
  );
}

/**
 * @param {protocol.Report} report
 * @param {Remote} remote
 */
export function showReport({ visit, look, view, dialog, notices }, remote) {
  wear(look);
  const lead = (view.layout === "board" && view.call) || view.title;
  const title = lead ? `${lead} · Noughts` : "Noughts";
  if (document.title !== title) document.title = title;
  document.querySelector(".loading")?.remove();
  render(
    <RemoteContext.Provider value={remote}>
      <div id="notice" class={`over-${view.layout}`} role="alert">
        <Blocks blocks={notices} />
      </div>
      {view.layout === "board" ? (
        <Table key={visit} view={view} look={look} />
      ) : (
        <Sheet key={visit} view={view} pieces={look.pieces} />
      )}
      {dialog && <Dialog key={`${visit} ${dialog.title}`} {...dialog} />}
    </RemoteContext.Provider>,
    byId("page"),
  );
}
