import { t } from "../base/words.js";
import { requiredBoard } from "../board/scene.js";
import { other } from "../server/protocol.js";
import { freeSeat, moverAt } from "../server/view.js";
import { playerLabel } from "./names.js";

/** @import { Action, Mark, Rules } from "../server/protocol.js" */
/** @import { View } from "../server/view.js" */

/** After a long absence, only the newest moves are told. */
const mostMovesTold = 2;

/** Puts a view, and how it came about, into sentences. */
export class Narrator {
  #view;
  #rules;

  /**
   * @param {View} view
   * @param {Rules} [rules]
   */
  constructor(view, rules) {
    this.#view = view;
    this.#rules = rules;
  }

  /** @param {Mark} mark */
  label(mark) {
    return playerLabel(this.#view.setup, mark, this.#rules);
  }

  /** Whose turn it is, or how the game ended. */
  status() {
    const { setup, now } = this.#view;
    if (freeSeat(setup)) return t("Waiting for an opponent");
    if (!now.turn) return this.#result();
    const board = requiredBoard(now.boards);
    if (now.turn === setup.you) {
      if (!now.boards) return t("Your turn.");
      return board ? t("Your turn, in board {0}.", board) : t("Your turn, in any open board.");
    }
    const mover = this.label(now.turn);
    if (!now.boards) return t("{0} to move.", mover);
    if (board) return t("{0} to move, in board {1}.", mover, board);
    return t("{0} to move, in any open board.", mover);
  }

  /** Empty until a series of several games is decided. */
  seriesResult() {
    const result = this.#view.now.standings?.result ?? "open";
    if (this.#view.setup.series.games === 1 || result === "open") return "";
    if (result === "draw") return t("The series is a draw.");
    return t("{0} wins the series.", this.label(result));
  }

  /** Empty if there is none. */
  offer() {
    const { setup, now } = this.#view;
    if (!now.offer) return "";
    const isNextGame = now.standings?.result === "open";
    if (now.offer.by === setup.you) {
      if (now.offer.kind === "draw") return t("You have offered a draw.");
      if (now.offer.kind === "takeback") return t("You have asked to take back your move.");
      return t("Waiting for {0} to agree.", this.label(other(now.offer.by)));
    }
    const by = this.label(now.offer.by);
    if (now.offer.kind === "draw") return t("{0} offers a draw.", by);
    if (now.offer.kind === "takeback") return t("{0} asks to take back a move.", by);
    return isNextGame ? t("{0} is ready for the next game.", by) : t("{0} offers a rematch.", by);
  }

  /**
   * The moves and answers since `before`.
   * @param {View} before
   * @param {Action} [yourAction] Your latest.
   */
  events(before, yourAction) {
    const { setup, moves, now } = this.#view;
    if (moves.length < before.moves.length) return [t("The move is taken back.")];
    const told = Math.max(before.moves.length, moves.length - mostMovesTold);
    const lines = moves.slice(told).flatMap((_, index) => this.move(told + index));
    now.boards?.forEach((state, index) => {
      if (state === before.now.boards?.[index] || state === "open" || state === "playable") return;
      lines.push(
        state === "full"
          ? t("Board {0} is full, and belongs to nobody.", index + 1)
          : t("{0} takes board {1}.", this.label(state), index + 1),
      );
    });
    const { offer } = before.now;
    const hasLapsed = offer && !now.offer && now.result === before.now.result && !now.next;
    if (hasLapsed && lines.length === 0 && yourAction !== "decline") {
      if (offer.by === setup.you) lines.push(t("Your offer is declined."));
      else if (setup.you) lines.push(t("The offer is withdrawn."));
    }
    return lines;
  }

  /** @param {number} ply */
  move(ply) {
    const move = this.#view.moves[ply];
    if (!move) return [];
    const played = t("{0} plays {1}.", this.label(moverAt(this.#view.setup, ply)), move.cell);
    return move.drawn ? [played, t("Board {0} was drawn at random.", move.drawn)] : [played];
  }

  #result() {
    const { result, ending, boards, line } = this.#view.now;
    if (result === "draw" || result === "open") {
      return ending === "agreement" ? t("The players agree a draw.") : t("The game is drawn.");
    }
    const [winner, loser] = [this.label(result), this.label(other(result))];
    if (ending === "resignation") return t("{0} resigns: the game goes to {1}.", loser, winner);
    if (ending === "absence") return t("{0} has left: the game goes to {1}.", loser, winner);
    if (ending === "time") {
      return t("{0} has run out of time: the game goes to {1}.", loser, winner);
    }
    if (!boards || line) return t("The game goes to {0}!", winner);
    /** @param {Mark} mark */
    const won = (mark) => boards.filter((state) => state === mark).length;
    return t(
      "The game goes to {0}, by {1} boards to {2}.",
      winner,
      won(result),
      won(other(result)),
    );
  }
}
