// The keys work wherever a click has left the focus.

import assert from "node:assert/strict";

import { FileHost } from "./support/file_host.js";
import { suite } from "./support/suite.js";

const cursorOf = ({ page }) => page.getByRole("grid").getAttribute("aria-activedescendant");

suite(
  "keys",
  (stage, test) => {
    test("digits and arrows work after a click on Undo, a theme, a step or the page", async () => {
      const ann = await stage.visit();
      await ann.start();
      await ann.place("b2 a1");
      await ann.press("Undo");
      await ann.keys("1");
      await ann.shows("a3 o, b2 x");

      await ann.press("More");
      await ann.choose("Theme", "Dark");
      await ann.keys("9 Escape");
      await ann.page.locator("dialog").waitFor({ state: "detached" });
      await ann.keys("2");
      await ann.shows("a3 o, b2 x, b3 x");

      await ann.press("Previous move", "Last move");
      await ann.sees("turn", ".status");
      await ann.keys("8");
      await ann.shows("a3 o, b1 o, b2 x, b3 x");

      await ann.page.locator("h1").click();
      await ann.keys("ArrowRight Enter");
      await ann.shows("a3 o, b1 o, b2 x, b3 x, c1 x");
    });

    test("Ctrl with Z, Y and H undoes, redoes and hints, and Esc goes back", async () => {
      const ann = await stage.visit();
      await ann.start();
      await ann.place("b2 a1");
      await ann.keys("Control+z");
      await ann.shows("b2 x");
      await ann.keys("Control+y");
      await ann.shows("a1 o, b2 x");
      await ann.keys("Control+h");
      await ann.page.locator("g.advised").waitFor();
      await ann.keys("Escape");
      await ann.page.locator(".home").waitFor();
    });

    test("the arrows and Esc work after Import, Dismiss and Review", async () => {
      const ann = await stage.visit();
      await ann.start();
      await ann.place("b2 b3 a3 a2 c1");
      await ann.press("More", "Share");
      const record = await ann.download("SGF");
      const ola = await stage.visit("#games");
      await ola.upload("game.sgf", record);
      await ola.press("Dismiss", /^Classic/, "Review");
      await ola.page.locator(".graph").waitFor();
      await ola.keys("End ArrowLeft");
      await ola.shows("a2 o, a3 x, b2 x, b3 o");
      await ola.keys("Escape");
      await ola.button("Review").waitFor();
      await ola.keys("Escape");
      await ola.sees("My games", "h1");
      await ola.keys("Escape");
      await ola.page.locator(".home").waitFor();
    });

    test("what is typed in a field stays there, and a paste elsewhere is a position", async () => {
      const ann = await stage.visit("#analysis/classic/");
      await ann.press("More", "Paste or open");
      await ann.page.locator("textarea").clear();
      await ann.page.locator("textarea").pressSequentially("a3 b2");
      await ann.keys("Control+a Control+c Escape");
      await ann.page.locator("dialog").waitFor({ state: "detached" });
      assert.deepEqual(await ann.pieces(), []);
      await ann.keys("Control+v");
      await ann.shows("a3 x, b2 o");
    });

    test("in Ultimate the cursor follows to the board that must be played", async () => {
      const ann = await stage.visit();
      await ann.start("ultimate");
      await ann.keys("ArrowUp ArrowLeft Enter");
      await ann.reaches(1);
      assert.equal(await cursorOf(ann), "cell-b8");
      await ann.keys("Enter");
      await ann.reaches(2);
      assert.equal(await cursorOf(ann), "cell-e5");
    });
  },
  () => new FileHost(),
);
