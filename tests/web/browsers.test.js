// The main paths, in the two engines that are not Chromium.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { setTimeout } from "node:timers/promises";

import { FileHost } from "./support/file_host.js";
import { OneFile } from "./support/one_file.js";
import { launchFirefox, launchWebKit } from "./support/other_browsers.js";
import { patienceMs } from "./support/player.js";
import { Server } from "./support/server.js";

/** Runs in the page: the middle of the first such element, if there is one. */
function placeOf(selector, text) {
  const all = [...document.querySelectorAll(selector)];
  const found = all.find((element) => element.textContent.includes(text));
  found?.scrollIntoView({ block: "nearest" });
  const box = found?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : null;
}

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  describe(name, () => {
    const [host, server] = [new FileHost(), new Server()];
    let browser;
    before(async () => ([browser] = await Promise.all([launch(), host.start(), server.start()])));
    after(() => Promise.all([browser?.close(), host.stop(), server.stop()]));

    async function until(script, ...values) {
      for (const end = Date.now() + patienceMs; Date.now() < end; await setTimeout(100)) {
        const found = await browser.run(script, ...values).catch(() => null);
        if (found) return found;
      }
      const shown = await browser.run(() => document.body.innerText);
      throw new Error(`Waited for ${values.join(" ") || script}, but the page shows: ${shown}`);
    }
    const sees = (selector, text = "") => until(placeOf, selector, text);
    async function click(selector, text) {
      await sees(selector, text);
      // So that no two make a double click.
      await setTimeout(550);
      await browser.click(...(await sees(selector, text)));
    }
    async function play(cell) {
      await click(`#cell-${cell}`);
      await sees(`.pieces > [data-cell=${cell}]`);
    }
    async function reload() {
      await browser.run(() => {
        document.body.replaceChildren();
        location.reload();
      });
    }

    it("plays two people's game through a reload, and reviews it", async () => {
      await browser.open(`${host.url}#new/classic/two`);
      await click(".footer .button");
      for (const cell of ["b2", "b3", "a3"]) await play(cell);
      await reload();
      for (const cell of ["a2", "c1"]) await play(cell);
      await click(".ending:not(.arriving) .button", "Review");
      await sees(".notes", "1 big mistake");
    });

    it("has both engines think in the worker", async () => {
      for (const position of ["ultimate/e5d6", "gomoku/h8h9"]) {
        await browser.open(`${host.url}#analysis/${position}`);
        await sees(".moves", position.slice(-2));
        await click(".best .button");
        await click(".button", "Keep the line");
        await sees(".moves button:nth-of-type(3)");
      }
    });

    it("opens with its host gone, and still has the game", async () => {
      await browser.open(`${host.url}#games`);
      await until(() => navigator.serviceWorker.controller !== null);
      await host.stop();
      await reload();
      await sees(".entry", "5 moves");
    });

    it("joins an online game", async () => {
      const ann = await server.api("games", { name: "Ann", first: "o" });
      await browser.open(`${server.url}/${ann.id}`);
      await click(".button", "Join");
      await sees(".status", "Your turn");
      await play("b2");
      await sees(".moves li");
      assert.deepEqual((await server.api(`games/${ann.id}`)).moves, ["b2"]);
    });

    it("plays master in noughts.html, and keeps the game through a reload", async (context) => {
      const file = new OneFile().start();
      context.after(() => file.stop());
      await browser.open(`${file.url}#new/gomoku`);
      await click("label", "Dragon");
      await click(".footer .button");
      await sees(".status", "Your turn");
      await play("c3");
      await sees(".moves li:nth-of-type(2)");
      await reload();
      await sees(".pieces > [data-cell=c3]");
    });
  });
}
