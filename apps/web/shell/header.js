import { byId, html, setText } from "../base/dom.js";
import { icon, iconButton } from "../base/icons.js";
import { t } from "../base/words.js";
import { currentGame, linkTo } from "./router.js";
import { openSettings } from "./settings.js";

const heading = html("h1", { id: "heading", tabindex: -1 });
const subheading = html("p");

/** Builds the header afresh, for a new screen or language. */
export function resetHeader() {
  const menu = { class: "button square", "aria-label": t("Menu"), title: t("Menu") };
  const corner = currentGame()
    ? linkTo(html("a", menu, icon("previous")), "")
    : html("img", { class: "logo", src: "static/art/noughts.svg", alt: "" });
  const settings = iconButton("settings", t("Settings"), openSettings);
  settings.id = "settings";
  byId("header").replaceChildren(corner, html("div", {}, heading, subheading), settings);
  setHeading("Noughts");
  setTitle();
}

/**
 * @param {string} title
 * @param {string} detail
 */
export function setHeading(title, detail = "") {
  setText(heading, title);
  setText(subheading, detail);
}

/** @param {string} [news] What the browser's tab says before the name. */
export function setTitle(news) {
  document.title = news ? `${news} · Noughts` : "Noughts";
}
