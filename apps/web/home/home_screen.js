import { html } from "../base/dom.js";
import { t } from "../base/words.js";
import { setHeading } from "../shell/header.js";
import { codeForm } from "./code_form.js";
import { gamesInProgress } from "./games_in_progress.js";
import { NewGameForm } from "./new_game_form.js";

/**
 * The menu: a code, the games in progress, and a new one.
 * @param {import("../server/protocol.js").Menu} menu
 */
export function homeScreen(menu) {
  setHeading("Noughts", t("Send a link, and play."));
  const newGame = new NewGameForm(menu.games);
  return html("div", { class: "home" }, codeForm(), gamesInProgress(), newGame.element);
}
