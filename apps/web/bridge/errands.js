import { Connection } from "./connection.js";
import { ask } from "./server.js";

/** @import { Effect, Order } from "./protocol.js" */
/** @import { Thinker } from "./thinker.js" */

/** The effects that take time. Each has a ticket, by which it replies and can be called off. */
export class Errands {
  #thinker;
  #send;
  /** @type {Map<number, () => void>} */
  #stoppers = new Map();
  /** @type {Map<number, Connection>} */
  #sockets = new Map();

  /**
   * @param {Thinker} thinker
   * @param {(reply: Order) => void} send
   */
  constructor(thinker, send) {
    this.#thinker = thinker;
    this.#send = send;
  }

  /** @param {Extract<Effect, {ticket: number}>} effect */
  run(effect) {
    const { ticket } = effect;
    /** @type {(answer: object, isLast?: boolean) => void} */
    const reply = (answer, isLast = false) => {
      if (isLast) this.#stoppers.delete(ticket);
      this.#send({ type: "reply", ticket, answer, isLast });
    };
    switch (effect.kind) {
      case "think":
        return void this.#stoppers.set(ticket, this.#thinker.think(effect.job, reply));
      case "wait": {
        const timer = setTimeout(() => reply({}, true), effect.milliseconds);
        return void this.#stoppers.set(ticket, () => clearTimeout(timer));
      }
      case "request":
        return void ask(effect).then((answer) => reply(answer, true));
      case "socket":
        return this.#connect(ticket, effect.url, reply);
      case "send":
        return this.#sockets.get(ticket)?.send(effect.text);
      case "trust":
        return this.#sockets.get(ticket)?.trust();
      case "reconnect":
        return this.#sockets.get(ticket)?.reconnect();
      case "callOff":
        this.#stoppers.get(ticket)?.();
        return void this.#stoppers.delete(ticket);
    }
  }

  /**
   * @param {number} ticket
   * @param {string} url
   * @param {(answer: object) => void} reply
   */
  #connect(ticket, url, reply) {
    const socket = new Connection(new URL(url, location.href).href.replace(/^http/, "ws"), {
      opened: () => reply({ event: "opened" }),
      received: (text) => reply({ event: "received", text }),
      dropped: () => reply({ event: "dropped" }),
    });
    this.#sockets.set(ticket, socket);
    this.#stoppers.set(ticket, () => {
      socket.close();
      this.#sockets.delete(ticket);
    });
  }
}
