import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { FileHost } from "./support/file_host.js";
import { programs } from "./support/server.js";
import { suite } from "./support/suite.js";

const winForX = "a3 a1 b3 b1 c3";

async function savedGames(player) {
  await player.go("#games");
  await player.sees("My games", "h1");
  return player.page.locator(".entry").count();
}

suite(
  "storage",
  (stage, test) => {
    test("a move that was seen survives a crash", async () => {
      const ann = await stage.visit();
      await ann.start();
      await ann.place("b2 a1 c3");
      const session = await ann.page.context().newCDPSession(ann.page);
      session.send("Page.crash").catch(() => {});
      await ann.page.waitForEvent("crash");
      const again = await ann.duplicate();
      await again.shows("a1 o, b2 x, c3 x");
      assert.equal(await savedGames(again), 1);
    });

    test("two tabs on one game follow each other, and it is saved once", async () => {
      const ann = await stage.visit();
      await ann.start();
      await ann.place("a3");
      const twin = await ann.duplicate();
      await twin.place("a1");
      await ann.shows("a1 o, a3 x");
      await ann.place("b3 b1");
      await twin.shows("a1 o, a3 x, b1 o, b3 x");
      await twin.place("c3");
      await ann.shows("a1 o, a3 x, b1 o, b3 x, c3 x");
      assert.deepEqual([await savedGames(ann), await savedGames(twin)], [1, 1]);
    });

    test("in two tabs, the computer answers a move only once", async () => {
      const ann = await stage.visit();
      await ann.start("gomoku", "random");
      await ann.place("h8");
      await ann.reaches(2);
      const twin = await ann.duplicate();
      await twin.reaches(2);
      await ann.place((await ann.moves()).includes("a1") ? "a2" : "a1");
      await Promise.all([ann.reaches(4), twin.reaches(4)]);
      assert.deepEqual(await twin.moves(), await ann.moves());
      assert.equal(await savedGames(ann), 1);
    });

    test("with storage forbidden it says so, and plays on", async () => {
      const forbid = () => {
        for (const name of ["indexedDB", "localStorage"]) {
          Object.defineProperty(window, name, {
            get() {
              throw new DOMException("Access is denied.", "SecurityError");
            },
          });
        }
      };
      const ann = await stage.visit("", { prepare: (page) => page.addInitScript(forbid) });
      await ann.sees("This browser does not let Noughts store anything.", "#notice");
      await ann.start();
      await ann.place(winForX);
      assert.equal(await ann.result(), "x");
    });

    test("with storage full it says so, plays on, and catches up when there is room", async () => {
      const ann = await stage.visit("", { serviceWorkers: "block" });
      const session = await ann.page.context().newCDPSession(ann.page);
      const origin = new URL(stage.server.url).origin;
      await ann.sees("Noughts", "h1");
      await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
      await ann.start();
      await ann.place("b2");
      await ann.sees("This browser's storage is full.", "#notice");
      await ann.place("a1");
      await session.send("Storage.overrideQuotaForOrigin", { origin });
      await ann.place("c3");
      await ann.page.locator("#notice:empty").waitFor({ state: "attached" });
      await ann.page.reload();
      await ann.shows("a1 o, b2 x, c3 x");
    });

    test("one file carries everything to the native app, and back to another browser", async (context) => {
      const home = mkdtempSync(join(tmpdir(), "noughts-data-"));
      context.after(() => rmSync(home, { recursive: true }));
      const env = { ...process.env, NOUGHTS_HOME: home, LC_ALL: "C.UTF-8" };
      const noughts = (words, input) =>
        execFileSync(join(programs, "noughts"), words, { env, input, encoding: "utf8" });

      const ann = await stage.visit("", { stored: { name: "Ann", theme: "forest" } });
      await ann.start();
      await ann.place(winForX);
      await ann.go("#settings");
      writeFileSync(join(home, "out.json"), await ann.download("Export"));
      noughts(["data", "import", join(home, "out.json")]);
      assert.match(noughts(["scores"]), /Ann/);
      noughts(["play", "--game", "ultimate", "--x", "random", "--o", "random"], "");
      noughts(["data", "export", join(home, "back.json")]);

      const ola = await stage.visit("#settings");
      await ola.upload("back.json", readFileSync(join(home, "back.json")));
      await ola.page.locator("[data-theme=forest]").waitFor();
      await ola.upload("back.json", readFileSync(join(home, "back.json")));
      assert.equal(await savedGames(ola), 2);
      await ola.go("#ranking");
      await ola.sees("Ann");
    });
  },
  () => new FileHost(),
);
