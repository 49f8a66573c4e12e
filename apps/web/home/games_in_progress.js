import { html } from "../base/dom.js";
import { t } from "../base/words.js";
import { leadOf, pieceIcon } from "../board/pieces.js";
import { gameTitle, playerTitle } from "../game/names.js";
import { fetchGame, fetchRules, hasStatus } from "../server/api.js";
import { other } from "../server/protocol.js";
import { forgetSeat, keepSeat, retireSeat, seatsInPlay } from "../server/seats.js";
import { freeSeat, isConcluded } from "../server/view.js";
import { linkTo } from "../shell/router.js";

/** @import { Rules, State, Ticket } from "../server/protocol.js" */

const mostShown = 12;

/**
 * The game that a seat now leads to, unless it is over or out of reach.
 * @param {Ticket} seat
 * @returns {Promise<State | undefined>}
 */
async function follow({ id, token }) {
  const state = await fetchGame(id, token).catch((error) => {
    if (hasStatus(error, 404) || hasStatus(error, 401)) forgetSeat(id);
  });
  if (!state) return undefined;
  if (!state.next && !isConcluded(state)) return state;
  retireSeat(id);
  if (!state.next) return undefined;
  keepSeat({ id: state.next, token });
  return follow({ id: state.next, token });
}

/** @param {State} state */
function progress(state) {
  if (freeSeat(state)) return t("Waiting for an opponent");
  if (state.result !== "open") return t("Next game");
  return state.can.includes("move") ? t("Your turn!") : t("Their turn");
}

/**
 * @param {State} state
 * @param {Rules} [rules]
 */
function entry(state, rules) {
  const you = state.you ?? "x";
  const title = gameTitle(state, rules);
  const text = html(
    "span",
    {},
    html("strong", {}, freeSeat(state) ? title : playerTitle(state, other(you), rules)),
    html("span", {}, freeSeat(state) ? progress(state) : `${title} · ${progress(state)}`),
  );
  const kind = state.can.includes("move") ? "button primary" : "button";
  const link = html("a", { class: kind }, pieceIcon(you, leadOf(state)), text);
  return html("li", {}, linkTo(link, state.id));
}

/** @param {HTMLElement} section */
async function fill(section) {
  const found = await Promise.all(seatsInPlay().slice(0, mostShown).map(follow));
  const states = new Map(found.flatMap((state) => (state ? [[state.id, state]] : [])));
  const entries = [...states.values()].map(async (state) =>
    entry(state, await fetchRules(state.game).catch(() => undefined)),
  );
  section.append(html("ul", {}, ...(await Promise.all(entries))));
  section.hidden = states.size === 0;
}

/** The unfinished games in which this browser has a seat. It appears once they are known. */
export function gamesInProgress() {
  const heading = html("h2", {}, t("Your games"));
  const section = html("section", { class: "in-progress", hidden: true }, heading);
  fill(section);
  return section;
}
