import { button, html } from "../base/dom.js";
import { form } from "../base/widgets.js";
import { t } from "../base/words.js";
import { explain, hasStatus, joinGame } from "../server/api.js";
import { other } from "../server/protocol.js";
import { nicknameField } from "../shell/nickname.js";
import { showNotice } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { playerTitle } from "./names.js";
import { terms } from "./terms.js";

/**
 * Offers a visitor the free seat.
 * @param {import("../server/protocol.js").Setup} setup
 * @param {import("../server/protocol.js").Mark} seat
 * @param {string[]} guide The rules, for someone who has never played.
 * @param {() => void} watch
 */
export function joinCard(setup, seat, guide, watch) {
  const nickname = nicknameField();
  const host = other(seat);
  const heading = setup.players[host]
    ? t("{0} invites you to play", playerTitle(setup, host))
    : t("You are invited to play");
  const join = async () => {
    try {
      go(await joinGame(setup.id, nickname.input.value), { replace: true });
    } catch (error) {
      // Whoever came first has turned this card into a board.
      if (!hasStatus(error, 409)) throw error;
      showNotice(explain(error));
    }
  };
  const buttons = [html("button", { class: "primary" }, t("Join")), button(t("Watch"), watch)];
  return form(
    { class: "card lobby" },
    [
      html("h2", {}, heading),
      terms(setup, seat),
      html("p", { class: "soft" }, guide.join(" ")),
      html("div", { class: "with-button" }, nickname.element, ...buttons),
    ],
    join,
    explain,
  );
}
