// The pictures of art/, each 100 wide. They are in the document once, and are pointed to.

import { svg } from "./dom.js";

const pictures = Object.entries(SITE.art).map(([name, text]) => {
  const file = new DOMParser().parseFromString(text, "image/svg+xml");
  return svg("g", { id: `art-${name}` }, ...file.documentElement.children);
});
document.body.append(
  svg("svg", { class: "unseen", "aria-hidden": "true" }, svg("defs", {}, ...pictures)),
);

/** @param {string} name Its file's, without the ending. */
export function art(name) {
  return svg("use", { href: `#art-${name}` });
}
