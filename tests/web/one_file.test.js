// noughts.html, opened from the disk. browsers.test.js plays it in the other browsers.

import assert from "node:assert/strict";

import { OneFile } from "./support/one_file.js";
import { suite } from "./support/suite.js";

suite(
  "one file",
  (stage, test) => {
    test("plays master at each engine's game, and asks for no other file", async () => {
      const asked = new Set();
      const note = (request) => asked.add(request.url().replace(/#.*|^(blob|data):.*/, ""));
      const ann = await stage.visit("", { prepare: (page) => page.on("request", note) });
      for (const [game, cell] of Object.entries({ gomoku: "h8", ultimate: "e5" })) {
        await ann.start(game, "master");
        await ann.place(cell);
        await ann.reaches(2);
      }
      asked.delete("");
      assert.deepEqual([...asked], [stage.server.url]);
    });

    test("keeps a game through a reload, and stays at its own address", async () => {
      const ann = await stage.visit();
      await ann.start();
      await ann.place("b2 a1");
      await ann.page.reload();
      await ann.shows("a1 o, b2 x");
      await ann.go("#games");
      await ann.sees("2 moves", ".entry");
      assert.equal(ann.page.url(), `${stage.server.url}#games`);
    });

    test("says so where the browser keeps nothing, and plays on", async () => {
      const forbid = () => {
        indexedDB.open = () => {
          throw new DOMException("", "SecurityError");
        };
      };
      const ann = await stage.visit("", { prepare: (page) => page.addInitScript(forbid) });
      await ann.start();
      await ann.place("b2");
      await ann.sees("This browser does not let Noughts store anything.", "#notice");
    });

    test("speaks Polish in its own font, and carries its licences as text", async () => {
      const ola = await stage.visit("", { locale: "pl-PL" });
      await ola.sees("Ustawienia");
      assert.ok(await ola.page.evaluate(async () => (await document.fonts.load("1em Noughts"))[0]));
      assert.equal(await ola.page.locator("#licences").textContent(), "A licence </pre><b>&amp;");
    });

    test("shares a position without the path of the file", async () => {
      const ann = await stage.visit("#analysis/classic/b2");
      await ann.press("Share");
      const field = ann.page.getByLabel("To paste on any analysis board");
      assert.equal(await field.inputValue(), "#analysis/classic/b2");
    });
  },
  () => new OneFile(),
);
