import { render } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";

import { byId } from "../base/dom.js";
import { dressPieces } from "../board/pieces.js";
import { Blocks } from "./blocks.jsx";
import { Button } from "./controls.jsx";
import { RemoteContext } from "./remote.js";
import { Table } from "./table.jsx";

/** @import * as protocol from "../bridge/protocol.js" */
/** @import { Remote } from "./remote.js" */

/** @param {{view: protocol.Sheet}} props */
function Sheet({ view: { title, back, places, blocks } }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={places ? "sheet home" : "sheet"}>
      <header>
        {back ? <Button block={back} /> : <img class="logo" src={SITE.logo} alt="" />}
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
    dialog.querySelector("input")?.focus();
    return () => {
      dialog.onclose = null;
      dialog.close();
    };
  }, []);
  return (
    <dialog
      ref={element}
      aria-labelledby="dialog-title"
      onClick={({ target }) => target === element.current && act("close")}
    >
      <div class="card">
        <h2 id="dialog-title" tabIndex={-1}>
          {title}
        </h2>
        <Blocks blocks={blocks} />
      </div>
    </dialog>
  );
}

/** @param {protocol.Theme} theme */
function wear(theme) {
  const root = document.documentElement;
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  dressPieces(theme);
  const background = getComputedStyle(root).getPropertyValue("--background");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
}

/**
 * @param {protocol.Report} report
 * @param {Remote} remote
 */
export function showReport({ visit, theme, view, dialog, notices }, remote) {
  wear(theme);
  const lead = (view.layout === "board" && view.call) || view.title;
  const title = lead ? `${lead} · Noughts` : "Noughts";
  if (document.title !== title) document.title = title;
  document.querySelector(".loading")?.remove();
  render(
    <RemoteContext.Provider value={remote}>
      <div id="notice" role="alert">
        <Blocks blocks={notices} />
      </div>
      {view.layout === "board" ? (
        <Table key={visit} view={view} />
      ) : (
        <Sheet key={visit} view={view} />
      )}
      {dialog && <Dialog key={`${visit} ${dialog.title}`} {...dialog} />}
    </RemoteContext.Provider>,
    byId("page"),
  );
}
