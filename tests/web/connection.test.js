import assert from "node:assert/strict";
import { alternate } from "./support/player.js";
import { Server } from "./support/server.js";
import { suite } from "./support/suite.js";

/** Stands between a page and its server. A filter that returns false loses that message. */
function faultyLine() {
  const line = { up: () => true, down: () => true };
  line.prepare = (page) =>
    page.routeWebSocket(/socket$/, (near) => {
      const far = near.connectToServer();
      line.cut = () => Promise.all([near.close(), far.close()]);
      line.say = (message) => near.send(JSON.stringify(message));
      near.onMessage((text) => line.up(JSON.parse(text)) && far.send(text));
      far.onMessage((text) => line.down(JSON.parse(text)) && near.send(text));
    });
  /** Loses the next message of a type, and resolves when it has. */
  line.lose = (direction, type) =>
    new Promise((resolve) => {
      line[direction] = (message) => {
        if (message.type !== type) return true;
        line[direction] = () => true;
        resolve();
        return false;
      };
    });
  return line;
}

suite(
  "connection",
  (stage, test) => {
    test("a move made while the server is dead is played once it restarts", async () => {
      const [ann, ola] = await stage.pair({}, "a3 a1");
      await stage.server.kill();
      await ann.sees("Reconnecting...");
      await ann.cell("b3").click();
      await ann.shows("a1 o, a3 x, b3 x");
      assert.equal(await ann.page.locator(".pending").getAttribute("data-cell"), "b3");

      await stage.server.start();
      await alternate(ola, ann, "b1 c3");
      assert.equal(await ola.result(), "x");
      assert.deepEqual(await ola.moves(), ["a3", "a1", "b3", "b1", "c3"]);
      assert.equal(await ann.page.locator(".pending").count(), 0);
    });

    test("a lost move, a lost answer and a 503 each end in exactly one move", async () => {
      const [seat, opponent] = await stage.arrange({ game: "gomoku" });
      const line = faultyLine();
      const ann = await stage.sit(seat, { prepare: line.prepare });
      const outage = { type: "error", status: 503, error: "The database is away." };
      const mishaps = [
        ["up", "move", () => line.cut()],
        ["down", "update", () => line.cut()],
        ["up", "move", () => line.say(outage)],
      ];
      for (const [round, [direction, type, interrupt]] of mishaps.entries()) {
        await ann.hasTurn();
        const lost = line.lose(direction, type);
        await ann.cell(`a${round + 1}`).click();
        await lost;
        assert.ok((await ann.pieces()).includes(`a${round + 1} x`));
        await interrupt();
        await ann.reaches(2 * round + 1);
        await stage.move(opponent, `b${round + 1}`, 2 * round + 1);
      }
      await ann.reaches(6);
      assert.deepEqual(await ann.moves(), ["a1", "b1", "a2", "b2", "a3", "b3"]);
    });

    test("a socket that has silently died is replaced", async () => {
      const [seat] = await stage.arrange();
      const line = faultyLine();
      const prepare = (page) => page.clock.install().then(() => line.prepare(page));
      const ann = await stage.sit(seat, { prepare });
      await ann.hasTurn();
      const lost = line.lose("up", "move");
      await ann.cell("b2").click();
      await lost;
      await ann.page.clock.fastForward(10_000);
      await ann.reaches(1);
      assert.deepEqual(await ann.moves(), ["b2"]);
    });

    test("a player claims the win from an opponent who stays away", async () => {
      const [ann, ola] = await stage.pair({ clock: { initial: 600, increment: 0 } });
      await alternate(ann, ola, "b2 a1");
      await ola.close();
      await ann.sees("away", ".player.far");
      await ann.sees("Ola is away.", ".notes");
      await ann.press("Claim the win");
      await ann.sees("Ola has left, so Ann wins!");
    });

    test("the form says when the server does not answer, and keeps what was typed", async () => {
      const ann = await stage.visit();
      await ann.press(/^Play a friend/, "Online game");
      await ann.type("Your nickname", "Ann");
      await stage.server.kill();
      await ann.press("Invite a friend");
      await ann.sees("The server does not answer.", ".footer");
      await stage.server.start();
      await ann.press("Invite a friend");
      await ann.sees("Waiting for your friend");
      assert.equal((await stage.server.api(`games/${ann.gameId}`)).players.x, "Ann");
    });
  },
  () => new Server(["--claim-after", "3"]),
);
