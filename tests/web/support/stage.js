import assert from "node:assert/strict";
import { launchBrowser } from "./browser.js";
import { Player } from "./player.js";
import { Server } from "./server.js";

/** A server and a browser, and the players who have come to them. */
export class Stage {
  #players = [];

  async start(server = new Server()) {
    this.server = await server.start();
    this.browser = await launchBrowser();
  }

  async stop() {
    await this.browser?.close();
    await this.server?.stop();
  }

  /** Sends everyone home, and fails if any of their pages misbehaved. */
  async clear() {
    const players = this.#players.splice(0);
    await Promise.all(players.map((player) => player.close()));
    assert.deepEqual(
      players.flatMap((player) => [...player.faults, ...(player.twin?.faults ?? [])]),
      [],
    );
  }

  /** Someone new opens a link, a game's id or, by default, the menu. */
  async visit(place = "", options = {}) {
    const player = await Player.open(this.browser, new URL(place, this.server.url).href, options);
    this.#players.push(player);
    return player;
  }

  /** Someone visits a FileHost once, and comes back with no network. */
  async visitOffline(options = {}) {
    this.server.refused = /^$/;
    const player = await this.visit("", options);
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    // Leaving a page fetches what it has not needed yet.
    await player.page.evaluate(async () => {
      dispatchEvent(new Event("pagehide"));
      const cache = await caches.open((await caches.keys())[0]);
      while ((await cache.keys()).filter(({ url }) => /_weights|words/.test(url)).length < 3)
        await new Promise((resolve) => setTimeout(resolve, 20));
    });
    this.server.refused = /./;
    await player.page.context().setOffline(true);
    await player.page.reload();
    return player;
  }

  /** Someone returns to a seat that was taken through the API. */
  sit({ id, token }, options = {}) {
    const stored = { ...options.stored, [`seat.${id}`]: { id, token, takenAt: 0 } };
    return this.visit(id, { ...options, stored });
  }

  /** The tickets of Ann (X) and Ola (O), in a game where `cells` have been played. */
  async arrange(request = {}, cells = "") {
    const ann = await this.server.api("games", { name: "Ann", ...request });
    const ola = await this.server.api(`games/${ann.id}/join`, { name: "Ola" });
    for (const [ply, cell] of cells.split(" ").filter(Boolean).entries()) {
      await this.move(ply % 2 === 0 ? ann : ola, cell, ply);
    }
    return [ann, ola];
  }

  /** The same, with both at their pages. */
  async pair(request, cells, options) {
    const tickets = await this.arrange(request, cells);
    const players = await Promise.all(tickets.map((ticket) => this.sit(ticket, options)));
    await Promise.all(players.map((player) => player.atBoard()));
    return players;
  }

  move({ id, token }, cell, ply) {
    return this.server.api(`games/${id}/moves`, { cell, ply }, token);
  }

  act({ id, token }, action) {
    return this.server.api(`games/${id}/actions`, { action }, token);
  }
}
