// A slip of the hand must play no move and press no button, and what matters must be in sight.

import assert from "node:assert/strict";

import { laptop, phone, smallPhone } from "./support/player.js";
import { suite } from "./support/suite.js";

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Commands run in turn, so once a dialog has come and gone, any move would show. */
async function assertMoves(player, cells) {
  await player.press("More", "Close");
  assert.equal(await player.page.locator(".pending").count(), 0);
  assert.deepEqual(await player.moves(), cells.split(" "));
}

/** The second tap comes when the page has already answered the first. */
async function doubleTap({ page }, locator, press) {
  const place = await middle(locator);
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const [x, y] = place;
    const shared = { x, y, button: "left", clickCount, timestamp: start + clickCount * 0.2 };
    await session.send("Input.dispatchMouseEvent", { type: "mousePressed", ...shared });
    await session.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...shared });
    if (clickCount === 1) await press?.();
  }
}

suite("slips", (stage, test) => {
  async function onLargeBoard(cells) {
    const [seat, opponent] = await stage.arrange({ game: "99x101k5" }, cells);
    const ann = await stage.sit(seat, laptop);
    await ann.atBoard();
    return [ann, opponent];
  }

  test("a click on an arrow goes to the move, and plays nothing", async () => {
    const [ann, opponent] = await onLargeBoard("ax51");
    await stage.move(opponent, "t80", 1);
    await ann.hasTurn();
    await doubleTap(ann, ann.page.locator(".arrow"), () => ann.shows("t80 o"));
    await assertMoves(ann, "ax51 t80");
  });

  test("a double click on the whole board only goes there", async () => {
    const [ann] = await onLargeBoard("t80 ax51");
    await ann.press("Whole board");
    await ann.shows("ax51 o, t80 x");
    await doubleTap(ann, ann.page.locator("[data-cell=t80]"), () => ann.shows("t80 x"));
    await assertMoves(ann, "t80 ax51");
  });

  test("Space and Enter play only at a cursor that is in sight", async () => {
    const [ann] = await onLargeBoard("a1 ax51");
    await ann.hasTurn();
    const cursor = ann.page.locator(".cursor");
    await ann.keys("Space");
    await cursor.waitFor();
    await ann.keys("Home + + Enter");
    await ann.page.evaluate(() => new Promise(requestAnimationFrame));
    const [board, frame] = [
      await ann.page.locator(".board").boundingBox(),
      await cursor.boundingBox(),
    ];
    assert.ok(frame.x >= board.x && frame.x + frame.width <= board.x + board.width);
    const chosen = await ann.page.getByRole("grid").getAttribute("aria-activedescendant");
    assert.equal(await ann.page.locator(".pending").count(), 0);
    await ann.keys("Enter");
    await ann.reaches(3);
    assert.deepEqual(await ann.moves(), ["a1", "ax51", chosen.replace("cell-", "")]);
  });

  test("a winning line and a better move off the view have arrows", async () => {
    const [ann, opponent] = await onLargeBoard("ax51 a1 ax53 a2 ax55 a3 ax57 a4 az59");
    await stage.move(opponent, "a5", 9);
    await ann.result();
    await ann.page.locator(".arrow.last").waitFor();
    await ann.press("Review");
    await ann.page.locator(".graph").waitFor();
    await ann.press(/^9\./);
    await ann.page.locator(".arrow.advised").waitFor();
  });

  test("a double tap on an offer or on Review does one thing", async () => {
    const [seat, opponent] = await stage.arrange({}, "b2");
    const ann = await stage.sit(seat, phone);
    await stage.act(opponent, "draw");
    await doubleTap(ann, ann.button("Decline"), () =>
      ann.button("Decline").waitFor({ state: "detached" }),
    );
    await stage.act(opponent, "resign");
    assert.equal(await ann.result(), "x");
    await ann.sees("Ola gives up", ".ending");
    await ann.page.locator(".ending:not(.arriving)").waitFor();
    await doubleTap(ann, ann.button("Review"), () => ann.sees("Review", "h1"));
    await ann.page.locator(".graph").waitFor();
  });

  test("a click that slips still plays, on a board that cannot be moved", async () => {
    const [ann] = await stage.pair({}, "", laptop);
    await ann.hasTurn();
    const [x, y] = await middle(ann.cell("b2"));
    await ann.page.mouse.move(x, y);
    await ann.page.mouse.down();
    await ann.page.mouse.move(x + 20, y, { steps: 3 });
    await ann.page.mouse.up();
    await ann.shows("b2 x");
  });

  test("on a small phone, the hint, an offer and the clock are all in sight", async () => {
    const clock = { initial: 300, increment: 0 };
    const [seat, opponent] = await stage.arrange({ game: "gomoku", clock }, "h8 h9");
    const ann = await stage.sit(seat, smallPhone);
    await stage.act(opponent, "draw");
    await ann.button("Accept").waitFor();
    await ann.cell("g7").tap();
    await ann.sees("Tap it again to play.", ".status");
    for (const part of [".status > span", ".near .clock", ".far .clock", ".board"])
      assert.ok(await ann.hasInSight(ann.page.locator(part)), part);
    for (const answer of ["Accept", "Decline"])
      assert.ok(await ann.hasInSight(ann.button(answer)), answer);
  });

  for (const [name, device] of Object.entries({ phone, laptop })) {
    test(`a long game's list is at its end, and the past does not ask for a move: ${name}`, async () => {
      const cells = [1, 5, 9].flatMap((row) => [..."abcdefghijklmn"].map((file) => file + row));
      const [seat] = await stage.arrange({ game: "gomoku" }, cells.join(" "));
      const ann = await stage.sit(seat, device);
      await ann.sees("Your turn", ".status");
      await ann.press("Previous move");
      await ann.sees("Move 41 of 42", ".status");
      assert.doesNotMatch(await ann.page.locator("main").innerText(), /Your turn/);
      await ann.page.reload();
      await ann.hasTurn();
      await ann.page.evaluate(() => new Promise(requestAnimationFrame));
      assert.ok(await ann.hasInSight(ann.button("42. n9")));
    });
  }
});
