// The end of a game, and all that moves or sounds.

import assert from "node:assert/strict";

import { laptop, phone, smallPhone } from "./support/player.js";
import { suite } from "./support/suite.js";

const lively = { reducedMotion: "no-preference" };

/** Keeps the page's audio context and the pitch of each note. */
function listen(page) {
  return page.addInitScript(() => {
    window.notes = [];
    window.OscillatorNode = class extends OscillatorNode {
      constructor(context, options) {
        super(context, options);
        window.speaker = context;
        window.notes.push(options.frequency);
      }
    };
  });
}

/** Ann and Ola play on one screen, and Ann is one move from a win at c3. */
async function nearTheEnd(stage, options) {
  const ann = await stage.visit("#new/classic/two", { ...options, stored: { name: "Ann" } });
  await ann.type("Your friend's name", "Ola");
  await ann.start();
  await ann.place("a3 a1 b3 b1");
  return ann;
}

/** Makes five in a row in the first free row, until the bunny has failed to get in the way. */
async function beatTheBunny(player) {
  const [turn, ending] = [
    player.page.locator(".status", { hasText: "Your turn" }),
    player.page.locator(".ending"),
  ];
  for (;;) {
    await turn.or(ending).waitFor();
    if (await ending.count()) {
      if ((await player.result()) === "x") return;
      await player.press("Play again");
      continue;
    }
    const pieces = await player.pieces();
    const rows = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((row) => [..."abcde"].map((file) => file + row));
    const row = rows.find((cells) => !cells.some((cell) => pieces.includes(`${cell} o`)));
    await player.place(row.find((cell) => !pieces.includes(`${cell} x`)));
  }
}

suite("endings", (stage, test) => {
  for (const [name, device] of Object.entries({ smallPhone, phone, laptop })) {
    test(`the ending names the winner, and leaves the line in sight: ${name}`, async () => {
      const ann = await nearTheEnd(stage, device);
      await ann.place("c3");
      await ann.sees("Ann wins!", ".ending h2");
      await ann.page.locator(".ending:not(.arriving)").waitFor();
      for (const part of ["a3", "b3", "c3"].map((cell) => ann.cell(cell)))
        assert.ok(await ann.hasInSight(part));
      for (const label of ["Play again", "Review", "More"])
        assert.ok(await ann.hasInSight(ann.button(label)), label);
      const sizes = await ann.page.$$eval("main :is(h1, h2, p, strong, .button)", (all) =>
        all.map((part) => [parseFloat(getComputedStyle(part).fontSize), part.id]),
      );
      assert.equal(sizes.sort(([one], [another]) => another - one)[0][1], "headline");
    });
  }

  test("a tap does not reach an ending that has only just come", async () => {
    const ann = await nearTheEnd(stage, smallPhone);
    await ann.page.evaluate(() => {
      new MutationObserver((_, observer) => {
        const button = document.querySelector(".ending .primary");
        if (!button) return;
        observer.disconnect();
        const { x, y } = button.getBoundingClientRect();
        window.isReached = button.contains(document.elementFromPoint(x + 20, y + 20));
      }).observe(document.body, { childList: true, subtree: true });
    });
    await ann.place("c3");
    assert.equal(await ann.page.evaluate(() => window.isReached), false);
    await ann.press("Play again");
    await ann.shows("");
  });

  test("a win counts its points up and earns a star, and then the page rests", async () => {
    const ann = await stage.visit("", { ...lively, prepare: listen, stored: { name: "Ann" } });
    await ann.start("gomoku", "easy");
    await ann.page.evaluate(() => {
      window.counts = new Set();
      const note = () => {
        window.hasConfetti ||= Boolean(document.querySelector(".confetti"));
        const gain = document.querySelector(".gain");
        if (gain) window.counts.add(parseInt(gain.textContent));
      };
      const all = { childList: true, characterData: true, subtree: true };
      new MutationObserver(note).observe(document.body, all);
    });
    await beatTheBunny(ann);
    await ann.page.getByRole("img", { name: "1 star" }).locator(".new").waitFor();
    await ann.page.waitForFunction(
      () => document.getAnimations().length === 0 && window.speaker.state === "suspended",
    );
    const [counts, hasConfetti] = await ann.page.evaluate(() => [
      [...window.counts],
      window.hasConfetti,
    ]);
    const points = parseInt(await ann.page.locator(".gain").getAttribute("aria-label"));
    assert.deepEqual([counts[0], counts.at(-1), hasConfetti], [0, points, true]);
  });

  test("with reduced motion nothing is animated, and a loss has no confetti", async () => {
    for (const [options, loses] of [
      [{}, false],
      [lively, true],
    ]) {
      const [seat, opponent] = await stage.arrange({}, "a3 a1 b3 b1");
      const ann = await stage.sit(seat, options);
      await ann.hasTurn();
      await ann.page.evaluate(() => {
        const note = () => {
          window.hasConfetti ||= Boolean(document.querySelector(".confetti"));
          window.hasMoved ||= document.getAnimations().length > 0;
        };
        new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
      });
      await ann.play(loses ? "a2" : "c3");
      if (loses) await stage.move(opponent, "c1", 5);
      await ann.result();
      const seen = await ann.page.evaluate(() => [window.hasConfetti, window.hasMoved]);
      assert.deepEqual(seen, [false, loses]);
    }
  });

  test("a move sounds, until the sound is switched off for good", async () => {
    const ann = await stage.visit("", { prepare: listen });
    await ann.start();
    await ann.place("b2");
    await ann.page.waitForFunction(() => window.notes.length > 0);
    await ann.press("More");
    await ann.tap(ann.page.getByRole("switch", { name: "Sound" }));
    await ann.page.getByRole("switch", { name: "Sound", checked: false }).waitFor();
    await ann.page.reload();
    await ann.place("a1 c3");
    await ann.press("More", "Close");
    assert.deepEqual(await ann.page.evaluate(() => window.notes), []);
  });
});
