import { byId, html, setText } from "../base/dom.js";
import { t } from "../base/words.js";
import { fetchRules } from "../server/api.js";
import { RemoteGame } from "../server/remote_game.js";
import { forgetSeat, retireSeat } from "../server/seats.js";
import { freeSeat, isConcluded } from "../server/view.js";
import { setHeading, setTitle } from "../shell/header.js";
import { announce, showNotice } from "../shell/notices.js";
import { currentToken, go, linkTo } from "../shell/router.js";
import { joinCard } from "./join_card.js";
import { gameTitle } from "./names.js";
import { Narrator } from "./narrator.js";
import { PlayArea } from "./play_area.js";
import { waitingCard } from "./waiting_card.js";

/** @import { Rules } from "../server/protocol.js" */
/** @import { View } from "../server/view.js" */

/** Whatever a game's link leads to: an invitation, the board, or the news that it is gone. */
export class GameScreen {
  #id;
  #token = currentToken();
  #game;
  /** @type {Rules | undefined} */
  #rules;
  /** @type {"unasked" | "awaited" | "answered"} */
  #rulesRequest = "unasked";
  /** @type {PlayArea | undefined} */
  #area;
  /** @type {"waiting" | "joining" | "playing" | undefined} */
  #stage;
  #prefersWatching = false;
  #isClosed = false;
  #content = html("div", {}, html("p", { class: "loading" }, t("Connecting...")));
  #banner = html("p", { class: "banner", role: "status" });

  element = html("div", { class: "game" }, this.#banner, this.#content);

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
    this.#game = new RemoteGame(id, this.#token, {
      changed: () => this.#refresh(),
      refused: (reason) => (this.#area ? this.#area.complain(reason) : showNotice(reason)),
      unseated: () => this.#loseSeat(),
      gone: () => this.#showGone(),
    });
  }

  close() {
    this.#isClosed = true;
    this.#game.close();
    this.#area?.close();
  }

  #refresh() {
    if (this.#isClosed) return;
    const { view, link, trouble } = this.#game;
    const problem = trouble || t("The connection is lost.");
    setText(this.#banner, link === "lost" ? t("{0} Trying again...", problem) : "");
    if (!view) return;
    const { setup, now } = view;
    if (now.next || isConcluded(now)) retireSeat(this.#id);
    if (now.next) return go({ id: now.next, token: this.#token }, { replace: true });
    if (this.#rulesRequest === "unasked" && link === "live") this.#loadRules(setup.game);
    if (this.#rulesRequest === "awaited" && !this.#stage) return;

    setHeading(gameTitle(setup, this.#rules), this.#rules?.goal);
    setTitle(this.#tabNews(view));
    const seat = freeSeat(setup);
    if (seat && setup.you) {
      this.#enter("waiting", () => waitingCard(setup, () => this.#game.act("cancel")));
    } else if (seat && !this.#prefersWatching) {
      const guide = this.#rules?.guide ?? [];
      this.#enter("joining", () => joinCard(setup, seat, guide, () => this.#watch()));
    } else {
      this.#showPlayArea(view);
    }
  }

  /** @param {string} game */
  async #loadRules(game) {
    this.#rulesRequest = "awaited";
    // They are only words: the game goes on without them.
    this.#rules = await fetchRules(game).catch(() => undefined);
    this.#rulesRequest = "answered";
    this.#refresh();
  }

  /** @param {View} view */
  #tabNews(view) {
    const narrator = new Narrator(view, this.#rules);
    if (this.#game.can("move")) return t("Your turn!");
    return view.now.can.includes("accept")
      ? narrator.offer()
      : narrator.status().replace(/\.$/, "");
  }

  /**
   * @param {"waiting" | "joining" | "playing"} stage
   * @param {() => HTMLElement} build
   */
  #enter(stage, build) {
    if (this.#stage === stage) return false;
    const isFocusLoose = document.activeElement?.matches("body, h1, main *");
    this.#stage = stage;
    this.#content.replaceChildren(build());
    if (isFocusLoose) (this.#area ?? byId("heading")).focus();
    return true;
  }

  /** @param {View} view */
  #showPlayArea(view) {
    const isNew = this.#enter(
      "playing",
      () => (this.#area = new PlayArea(this.#game, view)).element,
    );
    this.#area?.show(view, this.#rules);
    if (!isNew) return;
    const narrator = new Narrator(view, this.#rules);
    const title = gameTitle(view.setup, this.#rules);
    const opening = t("{0}: {1} against {2}.", title, narrator.label("x"), narrator.label("o"));
    announce([opening, narrator.status(), narrator.offer()].join(" "));
  }

  #watch() {
    this.#prefersWatching = true;
    this.#refresh();
  }

  #loseSeat() {
    forgetSeat(this.#id);
    go({ id: this.#id }, { replace: true });
    showNotice(t("The server does not know your seat in this game."));
  }

  #showGone() {
    forgetSeat(this.#id);
    if (this.#game.lastAction === "cancel") return go({ id: "" }, { replace: true });
    this.close();
    const headline = t("This game is gone");
    const menu = linkTo(html("a", { class: "button primary" }, t("New game")), "");
    this.element.replaceChildren(
      html(
        "div",
        { class: "card lobby" },
        html("h2", {}, headline),
        html("p", {}, t("It was cancelled or has expired, or the link is incomplete.")),
        html("div", { class: "buttons" }, menu),
      ),
    );
    setTitle(headline);
    announce(headline);
    byId("heading").focus();
  }
}
