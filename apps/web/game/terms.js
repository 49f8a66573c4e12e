import { html } from "../base/dom.js";
import { t } from "../base/words.js";
import { leadOf, pieceIcon } from "../board/pieces.js";
import { describeClock } from "./names.js";

/** @import { Mark, Setup } from "../server/protocol.js" */

/**
 * What a game that has not begun will be like.
 * @param {Setup} setup
 * @param {Mark} [mark] The reader's, if it is settled.
 */
export function terms(setup, mark) {
  const list = html("ul", { class: "terms" });
  if (mark) {
    list.append(
      html("li", {}, pieceIcon(mark, leadOf(setup)), t("You play {0}", mark.toUpperCase())),
      html("li", {}, mark === setup.first ? t("You begin") : t("Your opponent begins")),
    );
  }
  const { games } = setup.series;
  list.append(
    html("li", {}, games === 1 ? t("One game") : t("A series of {0}", games)),
    html("li", {}, describeClock(setup.time_control)),
  );
  return list;
}
