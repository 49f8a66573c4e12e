import { byId, html } from "../base/dom.js";

const linesKept = 12;

/**
 * For screen readers.
 * @param {string[]} lines
 */
export function announce(lines) {
  const log = byId("announcements");
  log.append(html("p", {}, lines.join(" ")));
  if (log.children.length > linesKept) log.firstElementChild?.remove();
}

/** Goes to the first field that is wrong. */
export function showProblem() {
  const field = document.querySelector("[aria-invalid=true]");
  if (!(field instanceof HTMLElement)) return;
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: "center" });
}

/**
 * @param {string} name
 * @param {string} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
