import assert from "node:assert/strict";
import { suite } from "./support/suite.js";

suite("review", (stage, test) => {
  test("a game is reviewed only once it is over, and a mistake can be tried again", async () => {
    const [ann, ola] = await stage.pair({}, "b2 b3 a3 a2");
    assert.equal(await ola.button("Review the game").isVisible(), false);
    await ann.play("c1");
    await ola.press("Review the game");
    await ola.sees("X: no mistakes. O: 1 blunder.");
    await ola.hears("Move 2, O on 2 (b3): blunder (proved). After it: X wins within 3 moves.");
    assert.deepEqual(await ola.pieces(), ["b2 x", "b3 o"]);
    assert.equal(await ola.page.locator(".advice").isVisible(), true);
    assert.equal(await ola.page.locator(".moves [data-sign='??']").textContent(), "b3");

    await ola.page.locator(".course").click();
    await ola.sees("Move 3, X on 1 (a3): best (proved).", ".status");
    await ola.press("Next mistake");
    await ola.press("Try it again");
    await ola.hears("Computer (X, expert) against Ola (O). Your turn.");
    assert.deepEqual(await ola.moves(), ["b2"]);
    await ola.play("a1");
    await ola.reaches(3);
  });

  test("a review can be cancelled, and taken up again", async () => {
    const [ann, ola] = await stage.arrange({ game: "gomoku" }, "h8 h9 g8 j9 i7 i9 g9 k9");
    await stage.act(ola, "resign");
    const player = await stage.sit(ann);
    await player.page.route("**/review*", (route) =>
      route.fulfill({ status: 202, json: { done: 3, of: 8 } }),
    );
    await player.press("Review the game");
    await player.page.locator("progress[value='3'][max='8']").waitFor();
    await player.press("Cancel");
    await player.page.unrouteAll();
    await player.press("Review the game");
    await player.page.locator(".course .estimate").first().waitFor({ state: "attached" });
    assert.equal(await player.button("Try it again").isEnabled(), true);
  });
});
