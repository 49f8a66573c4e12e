import { button, setAttributes, svg } from "./dom.js";

/** Strokes on a square of 24. */
const strokes = {
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  settings:
    "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
};

/** @param {keyof typeof strokes} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: strokes[name] }));
}

/**
 * @param {keyof typeof strokes} name
 * @param {string} label
 * @param {() => void} action
 */
export function iconButton(name, label, action) {
  const element = button("", action, "square");
  element.append(icon(name));
  return setAttributes(element, { "aria-label": label, title: label });
}
