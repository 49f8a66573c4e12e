// What the page and the core say to each other. The core leaves out whatever is false or empty.

/** @typedef {"x" | "o"} Mark */
/** @typedef {"classic" | "forest" | "contrast"} Theme */
/** @typedef {[key: string, text: string | null]} Row Null for one that was deleted. */
/** @typedef {{code: string, name: string}} Language */

/**
 * @typedef {object} Surroundings
 * @property {string} [base] The address of the menu.
 * @property {string} [language]
 * @property {Language[]} [languages]
 * @property {boolean} [prefersContrast]
 * @property {boolean} [canInstall]
 * @property {boolean} [hasServer]
 * @property {StorageTrouble} [storage]
 */
/** @typedef {"" | "full" | "forbidden"} StorageTrouble */

/**
 * @typedef {{type: "go", route: string, token?: string}
 *   | {type: "act", visit: number, key: string, value?: string}
 *   | {type: "reply", ticket: number, isLast: boolean, answer: object}
 *   | {type: "wake" | "tick"}} Order
 */
/** @typedef {Order & {kept?: Record<string, unknown>, surroundings?: Surroundings}} Command */

/**
 * The answer to each command: all that the page shows, and what it is to do.
 * @typedef {object} Report
 * @property {number} visit Counts the screens, so that a tap on one cannot reach the next.
 * @property {string} route
 * @property {string} [token] Of the seat in the online game that is shown.
 * @property {boolean} [isNewPlace] Whether Back should return to the route before.
 * @property {boolean} [isAtRest] Whether a reload would disturb nothing.
 * @property {Theme} theme
 * @property {Sheet | Table} view
 * @property {{title: string, blocks: Block[]}} [dialog]
 * @property {Block[]} [notices]
 * @property {number} [wakeIn]
 * @property {Effect[]} [effects]
 * @property {Row[]} rows Those that are not saved yet.
 */

/**
 * @typedef {{kind: "keep", name: string, value?: unknown}
 *   | {kind: "announce", lines: string[]}
 *   | {kind: "celebrate" | "showProblem" | "install"}
 *   | {kind: "download", name: string, contents: string}
 *   | {kind: "think", ticket: number, job: object}
 *   | {kind: "request", ticket: number, url: string, body?: string, token?: string}
 *   | {kind: "socket", ticket: number, url: string}
 *   | {kind: "send", ticket: number, text: string}
 *   | {kind: "trust" | "reconnect" | "callOff", ticket: number}} Effect
 */

/**
 * A screen that scrolls. The menu has places instead of a title.
 * @typedef {{layout: "sheet", title?: string, back?: Button, places?: Block[], blocks: Block[]}} Sheet
 */

/**
 * A screen round a board.
 * @typedef {object} Table
 * @property {"board"} layout
 * @property {Button} back
 * @property {string} title
 * @property {string} [subtitle]
 * @property {string} [status]
 * @property {Mark} [turn]
 * @property {Mark} lead
 * @property {Position} board
 * @property {Player[]} [players] The far one first.
 * @property {Block[]} [notes]
 * @property {Block[]} [side]
 * @property {Block[]} [commands]
 * @property {string} [call] For the title of the tab.
 * @property {number} [tickIn] When a clock next changes.
 */

/** @typedef {Mark | "full" | "open" | "playable"} SmallBoard */
/** @typedef {{cell: string, isMistake?: boolean, rank?: number}} Pointer */

/**
 * @typedef {object} Position
 * @property {string} key
 * @property {number} edition A new one starts the view afresh.
 * @property {number} width
 * @property {number} height
 * @property {string} x The names of its cells, with spaces between.
 * @property {string} o
 * @property {Mark} lead Who wears the flower, or black.
 * @property {string} [last]
 * @property {string} [pending] A move that the server has yet to confirm.
 * @property {Pointer[]} [pointers]
 * @property {Mark} [mover] While a tap would play.
 * @property {number} [drawn] The small board that the last move drew.
 * @property {[first: string, last: string]} [line]
 * @property {SmallBoard[]} [boards]
 * @property {Record<string, string>} [sends] For each legal cell, the boards it could lead to.
 * @property {string[]} [keypad] The cells that 1 to 9 name.
 * @property {Record<"board" | "keys" | "zoomOut" | "zoomIn" | "whole" | "last" | "again", string>} words
 */

/** @typedef {{key: string, label: string, isDisabled?: boolean}} Control */
/** @typedef {"first" | "previous" | "next" | "last" | "more"} IconName */
/** @typedef {{kind: "text", sentences: string[], style?: string}} Text */
/** @typedef {{kind: "group", style: string, title?: string, items?: Block[]}} Group */
/**
 * @typedef {Control & {kind: "button", style?: string, route?: string, detail?: string,
 *   picture?: string, value?: string, number?: number, icon?: IconName, repeats?: boolean}} Button
 */
/**
 * @typedef {Control & {kind: "field", value: string, problem?: string, submit?: string,
 *   mode?: string, isLong?: boolean}} Field
 */
/**
 * @typedef {Control & {kind: "choice", options: {label: string, picture?: string}[],
 *   current: number, detail?: string}} Choice
 */
/** @typedef {Control & {kind: "file", limit: number, tooLarge: string, unreadable: string}} FileButton */
/**
 * @typedef {{kind: "link", label: string, url: string}
 *   & Record<"copy" | "share" | "copied" | "selected", string>} Link
 */
/**
 * @typedef {Control & {kind: "moves", first: number, shown: number,
 *   entries?: {cell: string, sign?: string, label?: string}[]}} Moves
 */
/**
 * @typedef {Control & {kind: "graph", detail: string, lead: Mark, shown: number,
 *   bars?: {percent: number, isProved?: boolean}[]}} Graph
 */
/**
 * @typedef {{kind: "player", mark: Mark, lead: Mark, name: string, note?: string,
 *   standing?: string, points?: string, isToMove?: boolean, hasWon?: boolean,
 *   clock?: {text: string, isRunning?: boolean, isLow?: boolean}}} Player
 */
/**
 * @typedef {Text | Group | Button | Field | Choice | FileButton | Link | Moves | Graph
 *   | {kind: "progress", label: string, percent: number}
 *   | {kind: "picture", picture: string}
 *   | {kind: "image", url: string, label: string}
 *   | {kind: "table", head: string[], rows: (string | number)[][]}} Block
 */

export {};
