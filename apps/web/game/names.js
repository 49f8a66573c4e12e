// What players and games are called.

import { isolated, t } from "../base/words.js";

/** @import { Mark, Rules, Setup, TimeControl } from "../server/protocol.js" */

/**
 * @param {Setup} setup
 * @param {Mark} mark
 * @param {Rules} [rules] Until they arrive, a computer goes by its untranslated name.
 */
function levelOf({ computers }, mark, rules) {
  return rules?.computers.find(({ name }) => name === computers[mark])?.title ?? computers[mark];
}

/**
 * @param {Setup} setup
 * @param {Mark} mark
 * @param {Rules} [rules]
 */
export function playerTitle(setup, mark, rules) {
  const [name, level] = [setup.players[mark], levelOf(setup, mark, rules)];
  if (level) return t("Computer ({0})", level);
  if (name === null) return t("Free seat");
  return name ? isolated(name) : t("Guest");
}

/**
 * A player with their mark, for a sentence.
 * @param {Setup} setup
 * @param {Mark} mark
 * @param {Rules} [rules]
 */
export function playerLabel(setup, mark, rules) {
  const [name, level] = [setup.players[mark], levelOf(setup, mark, rules)];
  if (level) return t("Computer ({0}, {1})", mark.toUpperCase(), level);
  return name ? t("{0} ({1})", isolated(name), mark.toUpperCase()) : mark.toUpperCase();
}

/**
 * @param {Setup} setup
 * @param {Rules} [rules]
 */
export function gameTitle({ game, series }, rules) {
  const title = rules?.title ?? game;
  return series.games > 1
    ? t("{0}, game {1} of {2}", title, series.played + 1, series.games)
    : title;
}

/** @param {TimeControl | null} control */
export function describeClock(control) {
  if (!control) return t("No clock");
  const start = clockFace(control.initial * 1000);
  if (control.increment === 0) return t("{0} each", start);
  return t("{0} each, and {1} s more a move", start, control.increment);
}

/**
 * 1:02:03, 2:03 or, with tenths, 0:03.4. It rounds down, so it never promises time that is gone.
 * @param {number} ms
 * @param {{tenths?: boolean}} options
 */
export function clockFace(ms, { tenths = false } = {}) {
  /** @type {(unitMs: number, base: number) => number} */
  const count = (unitMs, base) => Math.floor(Math.max(0, ms) / unitMs) % base;
  /** @param {number} value */
  const padded = (value) => String(value).padStart(2, "0");
  const [hours, minutes] = [count(3_600_000, Infinity), count(60_000, 60)];
  const start = hours > 0 ? `${hours}:${padded(minutes)}` : minutes;
  return `${start}:${padded(count(1000, 60))}` + (tenths ? `.${count(100, 10)}` : "");
}
