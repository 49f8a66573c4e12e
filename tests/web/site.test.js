import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import {
  loadEngine,
  positions,
  searchInPage,
  searchNatively,
  watchWorkers,
} from "./support/engine_probe.js";
import { builtSite, FileHost } from "./support/file_host.js";
import { sourceFolder } from "./support/server.js";
import { suite } from "./support/suite.js";

const versionOf = ({ page }) => page.locator("script").getAttribute("src");

/** Writes the site anew with ./run, under another version. */
function release(context) {
  const folder = mkdtempSync(join(tmpdir(), "noughts site "));
  context.after(() => rmSync(folder, { recursive: true }));
  execFileSync(join(sourceFolder, "run"), ["site", folder], { stdio: "pipe" });
  const [, version] = /main\.js\?(\w+)/.exec(readFileSync(join(folder, "index.html"), "utf8"));
  for (const file of ["index.html", "sw.js"].map((name) => join(folder, name)))
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(version, "newer"));
  return folder;
}

suite(
  "site",
  (stage, define) => {
    const test = (title, body) =>
      define(title, (context) => {
        Object.assign(stage.server, { folder: builtSite, refused: /^$/, sent: [] });
        return body(context);
      });

    test("weights are fetched when their game is first played, and a failure can be retried", async () => {
      const weightsSent = () => stage.server.sent.filter(({ name }) => name.includes("weights"));
      // A service worker would fetch the rest in its own time.
      const ann = await stage.visit("", { serviceWorkers: "block" });
      await ann.start("classic", "master");
      await ann.place("a1");
      await ann.reaches(2);
      assert.deepEqual(weightsSent(), []);

      stage.server.refused = /weights/;
      await ann.start("ultimate", "expert");
      await ann.place("e5");
      await ann.button("Try again").waitFor();
      stage.server.refused = /^$/;
      await ann.press("Try again");
      await ann.reaches(2);
      assert.deepEqual(
        weightsSent().map(({ name }) => name.split("-")[0]),
        ["static/ultimate_weights"],
      );
    });

    test("the engines give the same move for the same nodes as the native ones", async () => {
      const ann = await stage.visit("", { prepare: watchWorkers });
      for (const [game, openings] of Object.entries(positions)) {
        await loadEngine(ann, game);
        for (const moves of openings) {
          const { cell } = await searchInPage(ann, game, moves, 30_000);
          assert.equal(cell, searchNatively(game, moves, 30_000).cell, moves);
        }
      }
    });

    test("a first visit can play classic after 400 kB, in any language", async () => {
      const ann = await stage.visit("#play", { locale: "pl-PL", serviceWorkers: "block" });
      await ann.atBoard();
      await ann.page.evaluate(() => document.fonts.ready);
      const bytes = stage.server.sent.reduce((sum, { size }) => sum + size, 0);
      assert.ok(bytes <= 400_000, `${bytes} bytes`);
    });

    test("a new version arrives by itself, but not in mid-game", async (context) => {
      const ann = await stage.visit();
      await ann.page.waitForFunction(() => navigator.serviceWorker.controller);
      await ann.start();
      await ann.place("b2");
      const old = await versionOf(ann);
      const twin = await ann.duplicate();
      await twin.press("Menu");

      stage.server.folder = release(context);
      await twin.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      await twin.page.locator("script[src$=newer]").waitFor({ state: "attached" });
      await ann.place("a1");
      await ann.press("Hint");
      await ann.page.locator("g.advised").waitFor();
      assert.equal(await versionOf(ann), old);

      await ann.press("Menu");
      await ann.page.locator("script[src$=newer]").waitFor({ state: "attached" });
      await ann.press("Continue");
      await ann.shows("a1 o, b2 x");
    });

    test("its manifest is fit for the home screen", async () => {
      const { page } = await stage.visit("index.html#learn");
      const session = await page.context().newCDPSession(page);
      const { errors, data, url } = await session.send("Page.getAppManifest");
      assert.deepEqual(errors, []);
      const { display, start_url: start, icons } = JSON.parse(data);
      assert.deepEqual([display, new URL(start, url).href], ["standalone", stage.server.url]);
      const widths = await page.evaluate(async (listed) => {
        const images = listed.map(({ src }) => Object.assign(new Image(), { src }));
        await Promise.all(images.map((image) => image.decode()));
        return images.map((image) => image.naturalWidth);
      }, icons);
      assert.deepEqual(widths, [192, 512]);
    });

    test("a start that fails says so in the player's language, and can be tried again", async () => {
      stage.server.refused = /\.bin$/;
      const ann = await stage.visit("", { locale: "pl-PL" });
      await ann.sees("Nie udało się wczytać");
      assert.match(ann.faults.splice(0).join(), /404/);
      stage.server.refused = /^$/;
      await ann.press("Spróbuj ponownie");
      await ann.sees("Klasyka");
    });
  },
  () => new FileHost(),
);
