// The shapes of docs/protocol.md.

/** @typedef {"x" | "o"} Mark */
/** @typedef {Mark | "open" | "draw"} Result */
/** @typedef {Mark | "full" | "open" | "playable"} BoardState */
/** @typedef {"draw" | "takeback" | "rematch"} OfferKind */
/** @typedef {OfferKind | "resign" | "accept" | "decline" | "claim" | "cancel"} Action */
/** @typedef {{initial: number, increment: number}} TimeControl */
/** @typedef {{link: string, code: string, reach: "computer" | "network" | "public"}} Invitation */
/** @typedef {{id: string, token: string}} Ticket */
/** @typedef {{name: string, title: string, summary: string}} Entry */
/** @typedef {Entry & {picture: string}} Game */
/** @typedef {Entry & {mark?: Mark, first?: Mark}} Computer */
/** @typedef {Entry & {goal: string, guide: string[], computers: Computer[]}} Rules */
/** @typedef {{moves: string[], drawn?: Record<number, number>}} Moves */

/**
 * @typedef {object} Menu
 * @property {string} language
 * @property {{code: string, name: string}[]} languages
 * @property {Game[]} games
 * @property {Record<string, string>} words
 */

/**
 * @typedef {object} NewGame
 * @property {string} game
 * @property {string} name
 * @property {string} opponent
 * @property {string} mark
 * @property {string} first
 * @property {number} games
 * @property {TimeControl} [clock]
 */

/**
 * What no update changes.
 * @typedef {object} Setup
 * @property {string} id
 * @property {string} game
 * @property {number} width
 * @property {number} height
 * @property {Mark} first
 * @property {Record<Mark, string | null>} players
 * @property {Record<Mark, string | null>} computers
 * @property {Mark | null} you
 * @property {Invitation} [invitation]
 * @property {boolean} seeking
 * @property {{games: number, played: number, x: number, o: number}} series
 * @property {TimeControl | null} time_control
 */

/**
 * What each update replaces whole.
 * @typedef {object} Situation
 * @property {number} revision
 * @property {Mark | null} turn
 * @property {Result} result
 * @property {(Action | "move")[]} can
 * @property {Mark[]} [away]
 * @property {number} [claim_in_ms]
 * @property {{kind: OfferKind, by: Mark}} [offer]
 * @property {{x: number, o: number, running: Mark | null}} [clock]
 * @property {"board" | "resignation" | "agreement" | "time" | "absence"} [ending]
 * @property {string[]} [line]
 * @property {{x: number, o: number, result: Result}} [standings]
 * @property {string} [next]
 * @property {BoardState[]} [boards]
 * @property {Record<string, number[]>} [sends]
 */

/**
 * @typedef {object} ReviewedMove
 * @property {string} move
 * @property {"best" | "good" | "inaccuracy" | "blunder"} verdict
 * @property {string | null} better
 * @property {boolean} proved
 * @property {number} value From -1, where O wins, to 1, where X does.
 * @property {boolean} value_proved
 * @property {string} headline
 * @property {string[]} remarks
 */

/** @typedef {{moves: ReviewedMove[], summary: string[]}} Review */
/** @typedef {{done: number, of: number}} Progress */

/** @typedef {{type: "state"} & Setup & Moves & Situation} State */
/** @typedef {{type: "update", ply: number} & Moves & Situation} Update */
/** @typedef {{type: "error", status: number, error: string, text?: string}} Refusal */
/** @typedef {State | Update | Refusal | {type: "pong"}} ServerMessage */

/** @type {readonly Mark[]} */
export const marks = ["x", "o"];

/**
 * @param {Mark} mark
 * @returns {Mark}
 */
export function other(mark) {
  return mark === "x" ? "o" : "x";
}
