import { languageCode } from "../base/words.js";
import { fetchGame, hasStatus, socketUrl } from "./api.js";
import { Connection } from "./connection.js";
import { updated, viewOf } from "./view.js";

/** @import { Action, Refusal, ServerMessage } from "./protocol.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(reason: string) => void} refused
 * @property {() => void} unseated The token opens no seat.
 * @property {() => void} gone
 */

/** One game on the server, and the one move that may be on its way there. */
export class RemoteGame {
  /** @type {View | undefined} */
  view;
  /** @type {{cell: string, ply: number, revision: number} | undefined} */
  pending;
  /** @type {Action | undefined} The last that was sent. */
  lastAction;
  /** @type {"connecting" | "live" | "lost"} */
  link = "connecting";
  /** The server's own word on why the link is lost, if it gave one. */
  trouble = "";

  #id;
  #token;
  #listener;
  #connection;
  #toldAt = 0;
  #isClosed = false;

  /**
   * @param {string} id
   * @param {string | undefined} token
   * @param {Listener} listener
   */
  constructor(id, token, listener) {
    this.#id = id;
    this.#token = token;
    this.#listener = listener;
    this.#connection = new Connection(socketUrl(id), {
      opened: () => {
        this.#connection.send({ type: "hello", token: this.#token, lang: languageCode() });
      },
      received: (message) => this.#receive(message),
      dropped: () => this.#drop(),
    });
  }

  /** How old the view's clocks and countdown are. */
  get ageMs() {
    return performance.now() - this.#toldAt;
  }

  /** @param {Action | "move"} deed */
  can(deed) {
    return !this.pending && (this.view?.now.can.includes(deed) ?? false);
  }

  /**
   * While the link is lost, the move waits for it.
   * @param {string} cell
   */
  move(cell) {
    if (!this.view || this.pending) return;
    this.pending = { cell, ply: this.view.moves.length, revision: this.view.now.revision };
    if (this.link === "live") this.#sendPending();
    this.#listener.changed();
  }

  /** @param {Action} action */
  act(action) {
    this.lastAction = action;
    this.#connection.send({ type: "action", action, revision: this.view?.now.revision });
  }

  close() {
    this.#isClosed = true;
    this.#connection.close();
  }

  #sendPending() {
    if (this.pending) this.#connection.send({ type: "move", ...this.pending });
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "state") this.#show(viewOf(message));
    else if (message.type === "update" && this.view) this.#show(updated(this.view, message));
    else if (message.type === "error") this.#refuse(message);
  }

  /** @param {View} view */
  #show(view) {
    this.view = view;
    this.#toldAt = performance.now();
    if (view.moves.length !== this.pending?.ply || view.now.result !== "open") {
      this.pending = undefined;
    }
    if (!this.pending) this.#connection.trust();
    if (this.link !== "live") this.#sendPending();
    this.link = "live";
    this.trouble = "";
    this.#listener.changed();
  }

  /** @param {Refusal} refusal */
  #refuse({ status, error, text = error }) {
    if (status === 404) {
      this.#vanish();
    } else if (status === 401 && this.#token) {
      this.close();
      this.#listener.unseated();
    } else if (status === 429 || status >= 500 || this.link !== "live") {
      this.trouble = text;
      this.#connection.reconnect();
    } else {
      this.pending = undefined;
      this.#listener.changed();
      this.#listener.refused(text);
    }
  }

  #drop() {
    // A browser hides why a socket was refused, so ask whether the game still exists.
    if (this.link !== "live") {
      fetchGame(this.#id).catch((error) => hasStatus(error, 404) && this.#vanish());
    }
    this.link = "lost";
    this.#listener.changed();
  }

  #vanish() {
    if (this.#isClosed) return;
    this.close();
    this.#listener.gone();
  }
}
