import { button, byId, html } from "../base/dom.js";
import { t } from "../base/words.js";

const keptAnnouncements = 6;

/**
 * Tells a screen reader, without moving the focus.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  const log = byId("announcements");
  log.append(html("p", {}, text));
  if (log.childElementCount > keptAnnouncements) log.firstElementChild?.remove();
}

/**
 * Shows a problem above everything, until it is dismissed or the screen changes.
 * @param {string} text
 */
export function showNotice(text) {
  const dismiss = button(t("Dismiss"), () => {
    dismissNotice();
    byId("heading").focus();
  });
  byId("notice").replaceChildren(html("p", {}, text), dismiss);
}

export function dismissNotice() {
  byId("notice").replaceChildren();
}
