import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { laptop, smallPhone } from "./support/player.js";
import { tour } from "./support/screens.js";
import { sourceFolder } from "./support/server.js";
import { suite } from "./support/suite.js";

const themes = { classic: "Classic", forest: "Forest", contrast: "High Contrast" };

async function violations({ page }) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations: found } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"] }),
  );
  return found.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.failureSummary} ${node.html}`),
  );
}

/** From a property's name to its three colours. */
function desktopColours() {
  const qml = readFileSync(join(sourceFolder, "apps/desktop/widgets/Theme.qml"), "utf8");
  const rows = [...qml.matchAll(/property color (\w+): (\[.*\])\[index\]/g)];
  return rows.map(([, name, colours]) => [name, JSON.parse(colours)]);
}

suite("looks", (stage, test) => {
  // Contrast depends on the theme alone, and the layout on the language and the size.
  for (const [theme, language, device] of [
    ["classic", "pl", smallPhone],
    ["forest", "en", laptop],
    ["contrast", "pl", {}],
  ]) {
    test(`every screen passes axe: ${theme}, ${language}${device.isMobile ? ", phone" : ""}`, () =>
      tour(stage, { stored: { theme, language }, ...device }, async (name, player) => {
        assert.deepEqual(await violations(player), [], name);
        const width = await player.page.evaluate(() => document.documentElement.scrollWidth);
        assert.equal(width, player.page.viewportSize().width, `${name} scrolls sideways`);
      }));
  }

  test("each theme has the desktop's colours and pieces, and is remembered", async () => {
    const [seat] = await stage.arrange({}, "b2 a1");
    const ann = await stage.sit(seat);
    const colours = desktopColours();
    assert.equal(colours.length, 13);
    const art = () =>
      ann.page.$$eval(".pieces use", (pieces) =>
        pieces.map((piece) => document.querySelector(`${piece.href.baseVal} use`).href.baseVal),
      );
    const costumes = [
      ["#art-x", "#art-o"],
      ["#art-flower", "#art-fruit"],
      ["#art-fill", "#art-fill"],
    ];
    await ann.atBoard();
    const settings = await ann.duplicate();
    await settings.go("#settings");
    for (const [index, title] of Object.values(themes).entries()) {
      await settings.choose("Theme", title);
      await ann.page.locator(`[data-theme=${Object.keys(themes)[index]}]`).waitFor();
      assert.deepEqual(await art(), costumes[index]);
      for (const [name, wanted] of colours) {
        const property = `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
        const shown = await ann.page.$eval(
          "html",
          (root, which) => getComputedStyle(root).getPropertyValue(which),
          property,
        );
        assert.equal(
          shown.replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3"),
          wanted[index],
          `${property} in ${title}`,
        );
      }
    }
    await ann.page.reload();
    await ann.atBoard();
    assert.deepEqual(await art(), costumes[2]);
  });

  test("the language is the browser's until another is chosen, even in mid-game", async () => {
    const [seat] = await stage.arrange({}, "b2 a1");
    const ann = await stage.sit(seat, { locale: "pl-PL" });
    await ann.sees("Klasyka", "h1");
    assert.equal(await ann.page.locator("html").getAttribute("lang"), "pl");
    await ann.cell("a1").click();
    await ann.sees("jest już zajęte");
    await ann.go("#settings");
    await ann.choose("Język", "English");
    await ann.sees("Settings", "h1");
    await ann.page.goBack();
    await ann.play("c3");
    await ann.page.reload();
    await ann.sees("Ola (O) to move.");
  });

  test("a win throws confetti, unless motion is to be reduced", async () => {
    for (const reducedMotion of ["no-preference", "reduce"]) {
      const [seat] = await stage.arrange({}, "a3 a1 b3 b1");
      const ann = await stage.sit(seat, { reducedMotion });
      await ann.hasTurn();
      const animations = ann.page.evaluate(
        () =>
          new Promise((resolve) => {
            const count = () => resolve(document.getAnimations().length);
            new MutationObserver(count).observe(document.querySelector(".moves"), {
              childList: true,
            });
          }),
      );
      await ann.play("c3");
      assert.ok(reducedMotion === "reduce" ? (await animations) === 0 : (await animations) > 50);
    }
  });
});
