// What a front end and the core say to each other. The core leaves out whatever is false or empty.
// The desktop app draws the same reports.

/** @typedef {"x" | "o"} Mark */
/** @typedef {[key: string, text: string | null]} Row Null for one that was deleted. */
/** @typedef {{code: string, name: string}} Language */

/**
 * @typedef {object} Surroundings
 * @property {string} [base] The address of the menu.
 * @property {string} [language]
 * @property {Language[]} [languages]
 * @property {boolean} [prefersContrast]
 * @property {boolean} [prefersDark]
 * @property {boolean} [prefersCalm] Reduced motion.
 * @property {boolean} [canInstall]
 * @property {boolean} [isHidden] Nothing is refreshed meanwhile.
 * @property {boolean} [isUnencrypted] The page came by plain http from another computer.
 * @property {boolean} [hasServer]
 * @property {StorageTrouble} [storage]
 */
/** @typedef {"" | "full" | "forbidden"} StorageTrouble */

/**
 * @typedef {{type: "go", route: string, token?: string}
 *   | {type: "act", visit: number, key: string, value?: string}
 *   | {type: "reply", ticket: number, isLast: boolean, answer: object}
 *   | {type: "wake" | "tick" | "uncover"}} Order
 */
// The driver itself adds `rows` to each, and also sends "saved" and "describe". The desktop has two
// more effects, "beckon" and "close".
/** @typedef {Order & {kept?: Record<string, unknown>, surroundings?: Surroundings}} Command */

/**
 * The answer to each command: all that the page shows, and what it is to do.
 * @typedef {object} Report
 * @property {number} visit Counts the screens, so that a tap on one cannot reach the next.
 * @property {string} route
 * @property {string} [token] Of the seat in the online game that is shown.
 * @property {boolean} [isNewPlace] Whether Back should return to the route before.
 * @property {boolean} [isCovered] Whether Back should only close what covers the route's screen.
 * @property {boolean} [isAtRest] Whether a reload would disturb nothing.
 * @property {Look} look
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
 *   | {kind: "sound", name: Sound}
 *   | {kind: "wait", ticket: number, milliseconds: number}
 *   | {kind: "download", name: string, hex: string}
 *   | {kind: "think", ticket: number, job: Job}
 *   | {kind: "request", ticket: number, url: string, body?: string, token?: string}
 *   | {kind: "socket", ticket: number, url: string}
 *   | {kind: "send", ticket: number, text: string}
 *   | {kind: "trust" | "reconnect" | "callOff", ticket: number}} Effect
 */

/** @typedef {{isQuick?: boolean}} Job Only the core reads the rest. A quick one needs no engine. */

/** @typedef {"move" | "board" | "win" | "loss" | "draw" | "turn" | "hurry"} Sound In art/sounds.json. */

/**
 * The colours are #rrggbb, and src/screens/theme.hpp says what each is for.
 * @typedef {object} Look
 * @property {"classic" | "dark" | "forest" | "contrast"} theme
 * @property {boolean} [isDark]
 * @property {boolean} [isCalm] Nothing is animated.
 * @property {Record<ColourName, string>} colours
 * @property {Pieces} pieces Those of this screen's board, cards and graph.
 */
/**
 * @typedef {"page" | "card" | "edge" | "ink" | "softInk" | "cell" | "cellEdge" | "main" | "mainEdge"
 *   | "mainInk" | "star" | "wood" | "woodInk" | "woodAlarm" | "alarm"
 *   | "advice" | "focus"} ColourName
 */
/**
 * @typedef {object} Piece
 * @property {"x" | "o" | "flower" | "fruit" | "black" | "white"} art A file in art/.
 * @property {string} name
 * @property {string} colour The player's: for the art's currentColor, the turn and the frames.
 * @property {string} ink For text on `colour`.
 * @property {string} tint For a won board, a playable cell and the last move's cell.
 * @property {string} onWin In place of `colour` on a winning cell, which has the main colour.
 * @property {string} shade For a bar or a graph: `colour`, or a stone's own.
 */
/** @typedef {Record<Mark, Piece>} Pieces */
/** @typedef {{art: string, tint?: string}} Face A file in art/faces/, on a disc if it has a tint. */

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
 * @property {string} [status] It stands above the board.
 * @property {Mark} [turn] Whose colour the status has.
 * @property {Position} board
 * @property {{label: string, percent: number}} [balance] A bar of who leads, with X's share.
 * @property {Player[]} [players] The far one first.
 * @property {Block[]} [notes]
 * @property {Block[]} [side]
 * @property {Block[]} [commands]
 * @property {Button[]} [unlisted] Those behind *More*. They are not drawn, but a key can press them.
 * @property {Ending} [ending] Where room is short, it takes the place of the players and the side.
 * @property {Control} [paste] It takes the text of the clipboard.
 * @property {string} [call] For the title of the tab or the window.
 * @property {number} [tickIn] When a clock next changes.
 */

/**
 * @typedef {object} Ending
 * @property {Face[]} faces The winner's, or both.
 * @property {string} headline The largest text on the screen.
 * @property {string[]} [details]
 * @property {number} [points] Counted up, after a plus.
 * @property {string} [pointsUnit]
 * @property {Stars} [stars]
 * @property {Button} [main] The large one.
 * @property {Button[]} [others]
 */
/** @typedef {{count: number, of: number, label: string, isLastNew?: boolean}} Stars */

/** @typedef {Mark | "full" | "open" | "playable"} SmallBoard */
/**
 * One of several has a rank, and shows its `percent`.
 * @typedef {{cell: string, isMistake?: boolean, rank: number, percent: number}} Pointer
 */

/**
 * What a study draws on a cell. A branch is one of several next moves.
 * @typedef {{cell: string, label?: string,
 *   shape: "triangle" | "square" | "circle" | "cross" | "label" | "branch"}} Sign
 */

/**
 * What is on a board. Lists of cells have spaces between the names.
 * @typedef {object} Diagram
 * @property {number} width
 * @property {number} height
 * @property {boolean} [hasLines] Stones stand on the lines of a wooden board. Else cells are tiles.
 * @property {string} [starPoints]
 * @property {string} x
 * @property {string} o
 * @property {string} [last]
 * @property {SmallBoard[]} [boards] In the order of the keypad's digits.
 * @property {number} [drawn] The digit of the small board that the last move drew.
 * @property {string} [winning] These light up and the rest fade. With `boards`, their middle cells.
 */
/** @typedef {Diagram & {pieces: Pieces}} Drawing A little board that is only to look at. */

/**
 * @typedef {object} Play
 * @property {string} key
 * @property {number} edition A new one starts the view afresh.
 * @property {Mark} turn Whose colour frames the playable boards.
 * @property {boolean} [isLettered] It has coordinates, however small it is.
 * @property {string} [numbered] The moves in order, if each piece is to show its number.
 * @property {string} [pending] A move that the server has yet to confirm.
 * @property {Pointer[]} [pointers]
 * @property {Sign[]} [signs]
 * @property {{cell: string, why: string, lines: string[]}[]} [fouls] A line is its two ends.
 * @property {Mark} [mover] While a tap would play.
 * @property {Record<string, string>} [sends] For each legal cell, the boards it could lead to.
 * @property {string[]} [keypad] The cells that 1 to 9 name.
 * @property {Record<"board" | "keys" | "zoomOut" | "zoomIn" | "whole" | "last" | "again", string>} words
 */
/** @typedef {Diagram & Play} Position */

/** @typedef {{key: string, label: string, isDisabled?: boolean}} Control */
/** @typedef {"first" | "previous" | "next" | "last" | "more" | "speech"} IconName */
/**
 * @typedef {{kind: "text", sentences: string[],
 *   style?: "soft" | "strong" | "news" | "advice" | "trouble" | "empty" | "code"}} Text
 */
/**
 * src/app/blocks.hpp says how each style lays its items out.
 * A note that `isGone` only keeps its place, where there is room for that.
 * @typedef {{kind: "group", style: string, title?: string, detail?: string, isGone?: boolean,
 *   items?: Block[]}} Group
 */
/**
 * @typedef {object} ButtonParts
 * @property {"button"} kind
 * @property {"primary" | "back" | "tile" | "plate" | "entry" | "face" | "avatar" | "number"
 *   | "line"} [style]
 * @property {string} [route] Makes it a link.
 * @property {string} [spoken] Its name for a screen reader, where the label is too little.
 * @property {string} [detail]
 * @property {string} [value]
 * @property {number} [number]
 * @property {Drawing} [picture]
 * @property {Face} [face]
 * @property {Stars} [stars]
 * @property {number} [percent] For a bar of progress.
 * @property {IconName} [icon] In place of the label.
 * @property {boolean} [pastes] In the desktop app: it acts with the clipboard's text.
 * @property {boolean} [repeats] A double tap presses it twice.
 * @property {boolean} [isCurrent] It has a frame: the opponent now, or a game that waits for you.
 * @property {boolean} [isDone] It has a tick.
 */
/** @typedef {Control & ButtonParts} Button */
/**
 * The `purpose` is for a password manager. A secret has no `value`: it is to be emptied unless it
 * `isFilled`.
 * @typedef {Control & {kind: "field", value?: string, problem?: string, submit?: string,
 *   mode?: string, isLong?: boolean, purpose?: "username" | "current-password" | "new-password",
 *   isSecret?: boolean, isFilled?: boolean, isMasked?: boolean}} Field
 */
/**
 * An option with a `colour`, or with `isUnlabelled`, has its label only as its name and its tip.
 * @typedef {{label: string, picture?: Drawing, face?: Face, stars?: Stars, colour?: string,
 *   swatch?: {page: string, pieces: Pieces}, isUnlabelled?: boolean}} Option
 */
/** @typedef {Control & {kind: "choice", options: Option[], current: number, detail?: string}} Choice */
/** @typedef {Control & {kind: "switch", isOn?: boolean}} Switch Acting on it flips it. */
/** @typedef {Control & {kind: "file", limit: number, tooLarge: string, unreadable: string}} FileButton */
/**
 * A link to pass on, or with no `share` a code to keep.
 * @typedef {{kind: "link", label: string, url: string, share?: string}
 *   & Record<"copy" | "copied" | "selected", string>} Link
 */
/**
 * A line through evenly spaced points, from 0 at the bottom to 100, with words at its axes' ends.
 * @typedef {{kind: "chart", label: string, points: number[]}
 *   & Record<"high" | "low" | "start" | "end", string>} Chart
 */
/**
 * Two entries make a row. `first` is even, and `opener` made the first move of each row.
 * @typedef {Control & {kind: "moves", first: number, shown: number, opener: Mark,
 *   entries?: {cell: string, sign?: string, label?: string, hasDie?: boolean}[]}} Moves
 */
/**
 * A study's variations, in rows that wrap. Acting with an entry's `id` shows it, and what comes
 * `after` an entry is the start of its comment.
 * @typedef {{id: number, number?: number, name: string, sign?: string, hasDie?: boolean,
 *   after?: string}} TreeEntry
 * @typedef {Control & {kind: "tree", shown: number,
 *   rows: {indent: number, entries: TreeEntry[]}[]}} Tree
 */
/**
 * @typedef {Control & {kind: "graph", detail: string, shown: number,
 *   points: {percent: number, isMistake?: boolean}[]}} Graph
 */
/**
 * `standing` and `pipsLabel` are for a screen reader: the frame and the pips show them. `saying`
 * stands in a bubble, and the name is the `link` to a member.
 * @typedef {{kind: "player", mark: Mark, face: Face, name: string, note?: string,
 *   standing?: string, points?: string, pips?: ("won" | "drawn" | "lost" | "open")[],
 *   saying?: string, link?: Button,
 *   pipsLabel?: string, isToMove?: boolean, hasWon?: boolean,
 *   clock?: {text: string, isRunning?: boolean, isLow?: boolean}}} Player
 */
/**
 * @typedef {Text | Group | Button | Field | Choice | Switch | FileButton | Link | Moves | Graph
 *   | Chart | Tree
 *   | {kind: "progress", label: string, percent: number}
 *   | {kind: "picture", picture: Drawing}
 *   | {kind: "face", face: Face}
 *   | {kind: "image", url: string, label: string}
 *   | {kind: "table", head: string[], rows: (string | number)[][]}} Block
 */

export {};
