import { button, byId, html } from "./base/dom.js";
import { t } from "./base/words.js";
import { loadArt } from "./board/pieces.js";
import { GameScreen } from "./game/game_screen.js";
import { homeScreen } from "./home/home_screen.js";
import { explain } from "./server/api.js";
import { resetHeader } from "./shell/header.js";
import { currentMenu, loadLanguage } from "./shell/language.js";
import { dismissNotice } from "./shell/notices.js";
import { currentGame, onNavigation } from "./shell/router.js";
import { applyTheme } from "./shell/theme.js";

/** @type {GameScreen | undefined} */
let game;

function show() {
  game?.close();
  dismissNotice();
  resetHeader();
  const id = currentGame();
  game = id ? new GameScreen(id) : undefined;
  byId("screen").replaceChildren(game?.element ?? homeScreen(currentMenu()));
}

applyTheme();
try {
  await Promise.all([loadLanguage(), loadArt()]);
  show();
  addEventListener("noughts:language", show);
  onNavigation(() => {
    show();
    scrollTo(0, 0);
    byId("heading").focus();
  });
} catch (error) {
  const retry = button(t("Try again"), () => location.reload(), "primary");
  byId("screen").append(html("div", { class: "card" }, html("p", {}, explain(error)), retry));
}
