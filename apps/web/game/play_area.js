import { button, html, setText } from "../base/dom.js";
import { t } from "../base/words.js";
import { Board } from "../board/board.js";
import { liveScene, pastScene } from "../board/scene.js";
import { other } from "../server/protocol.js";
import { announce } from "../shell/notices.js";
import { Absence } from "./absence.js";
import { throwConfetti } from "./confetti.js";
import { Controls } from "./controls.js";
import { MoveList } from "./move_list.js";
import { Narrator } from "./narrator.js";
import { ReviewPanel } from "./review_panel.js";
import { SeatCard } from "./seat_card.js";

/** @import { Rules } from "../server/protocol.js" */
/** @import { RemoteGame } from "../server/remote_game.js" */
/** @import { View } from "../server/view.js" */

const tickMs = 100;

/** A game being played or watched: the board, and all that stands round it. */
export class PlayArea {
  #game;
  #view;
  /** @type {Rules | undefined} */
  #rules;
  /** @type {number | undefined} The earlier position that is shown instead of the present one. */
  #pastPly;
  #news = "";
  #complaint = "";

  #board;
  #seats;
  #controls;
  #absence;
  #review;
  #moves = new MoveList((ply) => this.#lookAt(ply));
  #status = html("h2");
  #detail = html("p");
  #confirm = button("", () => this.#board.aim && this.#choose(this.#board.aim), "primary");
  #ticker = setInterval(() => this.#tick(), tickMs);

  /**
   * @param {RemoteGame} game
   * @param {View} view
   */
  constructor(game, view) {
    this.#game = game;
    this.#view = view;
    this.#board = new Board(view.setup, liveScene(view), {
      chose: (cell) => this.#choose(cell),
      aimed: () => {
        this.#complaint = "";
        this.#render();
      },
    });
    const near = view.setup.you ?? "x";
    this.#seats = [
      new SeatCard(view.setup, other(near), "far"),
      new SeatCard(view.setup, near, "near"),
    ];
    this.#controls = new Controls(game);
    this.#absence = new Absence(game);
    this.#review = new ReviewPanel(view.setup, {
      lookAt: (ply) => this.#lookAt(ply),
      complain: (reason) => this.complain(reason),
    });
    const status = html("div", {}, this.#status, this.#detail);
    this.element = html(
      "div",
      { class: "play-area" },
      this.#board.element,
      html("div", { class: "status" }, status, this.#confirm),
      html(
        "div",
        { class: "actions" },
        this.#absence.element,
        this.#review.element,
        this.#controls.element,
      ),
      ...this.#seats.map((seat) => seat.element),
      this.#moves.element,
      this.#board.tools,
    );
  }

  /**
   * @param {View} view
   * @param {Rules} [rules]
   */
  show(view, rules) {
    const before = this.#view;
    [this.#view, this.#rules] = [view, rules];
    if (view !== before) this.#tell(before);
    this.#render();
  }

  /** @param {string} reason Why something that the player tried was not done. */
  complain(reason) {
    this.#complaint = reason;
    announce(reason);
    this.#render();
  }

  focus() {
    this.#board.focus();
  }

  close() {
    clearInterval(this.#ticker);
    this.#board.close();
    this.#controls.close();
    this.#review.close();
  }

  get #narrator() {
    return new Narrator(this.#view, this.#rules);
  }

  /** @param {View} before */
  #tell(before) {
    const { setup, moves, now } = this.#view;
    const [narrator, earlier] = [this.#narrator, new Narrator(before, this.#rules)];
    const events = narrator.events(before, this.#game.lastAction);
    const hasEnded = now.result !== before.now.result;
    const hasAdvanced = hasEnded || moves.length !== before.moves.length;
    const isNewOffer = narrator.offer() !== earlier.offer();
    if (events.length > 0 || hasEnded || isNewOffer) {
      this.#news = events.join(" ");
      this.#complaint = "";
    }
    if (isNewOffer) this.#game.lastAction = undefined;
    // A player must not miss their turn; a spectator may go on studying.
    if ((hasAdvanced && setup.you) || moves.length <= (this.#pastPly ?? 0)) {
      this.#pastPly = undefined;
    }
    if (hasAdvanced) events.push(narrator.status(), narrator.seriesResult());
    if (isNewOffer) events.push(narrator.offer());
    announce(events.filter(Boolean).join(" "));
    if (hasEnded && now.result === setup.you) throwConfetti(this.element);
  }

  /** @param {string} cell */
  #choose(cell) {
    const { setup, moves, now } = this.#view;
    this.#board.aim = undefined;
    this.#complaint = "";
    if (this.#pastPly !== undefined) this.#lookAt(moves.length);
    else if (this.#game.can("move")) this.#game.move(cell);
    else if (setup.you && now.turn && now.turn !== setup.you) {
      this.complain(t("It is not your turn."));
    }
  }

  /** @param {number} ply */
  #lookAt(ply) {
    this.#pastPly = ply < this.#view.moves.length ? ply : undefined;
    this.#complaint = "";
    this.#render();
    this.#board.revealLast();
    announce(this.#describeMove(ply));
  }

  /** @param {number} ply */
  #describeMove(ply) {
    const reviewed = this.#review.moveAt(ply);
    if (reviewed) return [reviewed.headline, ...reviewed.remarks].join(" ");
    const move = this.#narrator.move(ply - 1).join(" ");
    return t("Move {0} of {1}: {2}", ply, this.#view.moves.length, move);
  }

  /** The smaller line under the status. */
  #describe() {
    const { setup, moves, now } = this.#view;
    if (this.#complaint) return this.#complaint;
    if (this.#pastPly !== undefined) return this.#describeMove(this.#pastPly);
    if (this.#review.moveAt(moves.length)) return this.#describeMove(moves.length);
    if (this.#board.aim) return t("Tap it again to play.");
    if (this.#game.pending && this.#game.link !== "live")
      return t("Your move is waiting to be sent.");
    const news = this.#narrator.seriesResult() || this.#news;
    if (news) return news;
    if (now.clock && !now.clock.running && now.turn) {
      return t("The clocks start when both have moved.");
    }
    return setup.you ? this.#narrator.move(moves.length - 1).join(" ") : t("You are watching.");
  }

  #render() {
    const [view, narrator, pastPly] = [this.#view, this.#narrator, this.#pastPly];
    const { pending } = this.#game;
    const focused = document.activeElement;
    const ply = pastPly ?? view.moves.length;
    const scene = pastPly === undefined ? liveScene(view, pending?.cell) : pastScene(view, pastPly);
    this.#board.show({ ...scene, ...this.#review.marksAt(ply) });
    for (const seat of this.#seats) seat.show(view, this.#rules);
    this.#controls.show(view, narrator.offer());
    this.#moves.show(view.moves, ply);
    this.#review.show(view, ply);
    if (view.now.result !== "open") this.#moves.annotate(this.#review.signs);
    setText(this.#status, narrator.status());
    setText(this.#detail, this.#describe());
    this.#detail.classList.toggle("problem", this.#complaint !== "");
    this.#confirm.hidden = !this.#board.aim;
    setText(this.#confirm, t("Play {0}", this.#board.aim ?? ""));
    this.element.dataset.result = view.now.result;
    this.#tick();
    if (focused?.matches(".play-area :is(:disabled, [hidden], [hidden] *)")) this.focus();
  }

  #tick() {
    for (const seat of this.#seats) seat.tick(this.#view, this.#game.ageMs);
    this.#absence.tick(this.#narrator);
  }
}
