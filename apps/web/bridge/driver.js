/** @import { instantiate } from "./module.js" */
/** @import { Command, Report } from "./protocol.js" */
/** @import { RowStore } from "./rows.js" */

/**
 * @typedef {object} Listener
 * @property {(report: Report, cause: Command) => void} reported
 * @property {(error: unknown) => void} crashed Nothing is run after it.
 */

const longestFrameMs = 100;

/** Runs the core's commands in turn, each in one transaction with the rows that it changes. */
export class Driver {
  #core;
  #store;
  #listener;
  #queue = Promise.resolve();
  #hasCrashed = false;
  #otherTabs = new BroadcastChannel("noughts");
  #wakeTimer = 0;
  #tickTimer = 0;

  /**
   * @param {Awaited<ReturnType<typeof instantiate>>} core
   * @param {RowStore} store
   * @param {Listener} listener
   */
  constructor(core, store, listener) {
    this.#core = core;
    this.#store = store;
    this.#listener = listener;
    this.#otherTabs.onmessage = () => this.send({ type: "wake" });
  }

  /**
   * @param {Command} command
   * @param {Uint8Array} [attachment] A file that the player chose.
   */
  send(command, attachment) {
    return this.#inTurn(async () => {
      const troubleBefore = this.#store.trouble;
      const isStored = await this.#store.update((rows) => {
        /** @type {Report} */
        const report = this.#core("command", { ...command, rows }, attachment);
        // The screen is drawn once the rows are on their way, without waiting for the disk.
        queueMicrotask(() => this.#take(report, command));
        return report.rows;
      });
      if (isStored) {
        this.#core("command", { type: "saved" });
        this.#otherTabs.postMessage("changed");
      }
      const storage = this.#store.trouble;
      if (storage !== troubleBefore) this.send({ type: "wake", surroundings: { storage } });
    });
  }

  /** Holds the commands back until the browser has drawn a frame, or has shown that it will not. */
  awaitFrame() {
    const frame = new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, longestFrameMs);
    });
    this.#inTurn(() => frame);
  }

  /** Settles once all that was sent so far is saved. */
  get idle() {
    return this.#queue;
  }

  /**
   * What a screen reader says of each cell.
   * @param {string[]} cells
   * @returns {string[]}
   */
  describe(cells) {
    return this.#hasCrashed ? [] : this.#core("command", { type: "describe", cells });
  }

  /** @param {() => Promise<void> | void} step */
  #inTurn(step) {
    return (this.#queue = this.#queue
      .then(() => (this.#hasCrashed ? undefined : step()))
      .catch((error) => {
        this.#hasCrashed = true;
        this.#listener.crashed(error);
      }));
  }

  /**
   * @param {Report} report
   * @param {Command} cause
   */
  #take(report, cause) {
    const { wakeIn, view } = report;
    if (cause.type !== "tick") clearTimeout(this.#wakeTimer);
    if (wakeIn !== undefined)
      this.#wakeTimer = setTimeout(() => this.send({ type: "wake" }), wakeIn);
    clearTimeout(this.#tickTimer);
    if (view.layout === "board" && view.tickIn !== undefined) {
      const tick = () => this.#take(this.#core("command", { type: "tick" }), { type: "tick" });
      this.#tickTimer = setTimeout(() => this.#inTurn(tick), view.tickIn);
    }
    this.#listener.reported(report, cause);
  }
}
