// Keys are heard on the document, so that they work wherever a click has left the focus.

import { useLayoutEffect } from "preact/hooks";

/** @type {Record<string, string>} */
const steps = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };
/** @type {Record<string, string>} */
const shortcuts = { z: "takeback", y: "redo", h: "hint" };

/** @param {EventTarget | null} target */
export function isTyping(target) {
  return target instanceof Element && target.matches(".field > *");
}

/**
 * The key of the button that steps through the game in this way.
 * @param {KeyboardEvent} event
 */
export function stepOf({ key, ctrlKey, metaKey }) {
  return ctrlKey || metaKey ? undefined : steps[key];
}

/**
 * The key of the button for which this stands.
 * @param {KeyboardEvent} event
 */
export function shortcutOf({ key, ctrlKey, metaKey, shiftKey }) {
  const wish = ctrlKey || metaKey ? shortcuts[key.toLowerCase()] : undefined;
  return wish === "takeback" && shiftKey ? "redo" : wish;
}

/**
 * Hears each key, or each paste, that is not for a field or a dialog.
 * @template {"keydown" | "paste"} Type
 * @param {Type} type
 * @param {(event: DocumentEventMap[Type]) => unknown} hear
 */
export function useKeyboard(type, hear) {
  useLayoutEffect(() => {
    /** @param {DocumentEventMap[Type]} event */
    const pass = (event) => {
      if (!isTyping(event.target) && !document.querySelector("dialog")) hear(event);
    };
    document.addEventListener(type, pass);
    return () => document.removeEventListener(type, pass);
  });
}
