import assert from "node:assert/strict";
import { suite } from "./support/suite.js";

suite("review", (stage, test) => {
  test("a game is reviewed only once it is over, and a mistake can be tried again", async () => {
    const [ann, ola] = await stage.pair({}, "b2 b3 a3 a2");
    assert.equal(await ola.button("Review").isVisible(), false);
    await ann.play("c1");
    await ola.press("Review");
    await ola.sees("Ann: no mistakes. Ola: 1 big mistake.");
    await ola.hears("Move 2, Ola: a big mistake");
    await ola.hears("Now: Ann wins within 3 moves.");
    assert.deepEqual(await ola.pieces(), ["b2 x", "b3 o"]);
    assert.equal(await ola.page.locator("g.advised").isVisible(), true);
    await ola.button("2. b3??").waitFor();

    await ola.page.getByRole("slider").fill("3");
    await ola.sees("Move 3, Ann: the best move", ".status");
    await ola.press("Next mistake");
    await ola.press("Try it again");
    await ola.sees("Owl", ".player.far");
    assert.deepEqual(await ola.moves(), ["b2"]);
    await ola.place("a1");
    await ola.reaches(3);
  });

  test("the browser's Back and a reload lead from a review to its game", async () => {
    const [ann, ola] = await stage.pair({}, "b2 b3 a3 a2 c1");
    await ann.press("Review");
    await ann.sees("Review", "h1");
    await ann.page.goBack();
    await ann.button("Rematch").waitFor();

    await ola.press("Review");
    await ola.sees("Review", "h1");
    await ola.page.reload();
    await ola.button("Rematch").waitFor();
    await ola.page.waitForFunction(() => !history.state.isCovered);
    await ola.press("Rematch");
    await ann.press(/Rematch|Accept/);
    await ola.shows("");
  });

  test("a review can be cancelled, and taken up again", async () => {
    const [ann, ola] = await stage.arrange({ game: "gomoku" }, "h8 h9 g8 j9 i7 i9 g9 k9");
    await stage.act(ola, "resign");
    const player = await stage.sit(ann);
    await player.press("Review");
    await player.page.getByRole("progressbar").waitFor();
    await player.press("Back", "Review");
    await player.page.locator(".graph").waitFor();
    await player.press("Previous move");
    assert.equal(await player.button("Try it again").isEnabled(), true);
  });
});
