import { keep, recallText } from "../base/storage.js";
import { dressPieces } from "../board/pieces.js";

/** @typedef {"classic" | "forest" | "contrast"} Theme */

/** @returns {Theme} */
export function currentTheme() {
  const kept = recallText("theme");
  if (kept === "classic" || kept === "forest" || kept === "contrast") return kept;
  return matchMedia("(prefers-contrast: more)").matches ? "contrast" : "classic";
}

export function applyTheme() {
  const root = document.documentElement;
  root.dataset.theme = currentTheme();
  dressPieces(currentTheme());
  const background = getComputedStyle(root).getPropertyValue("--background");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
}

/** @param {string} theme */
export function chooseTheme(theme) {
  keep("theme", theme);
  applyTheme();
}
