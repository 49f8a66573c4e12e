// What one device can do alone, from a plain file host and with the network off.

import assert from "node:assert/strict";

import { FileHost } from "./support/file_host.js";
import { characters, laptop, phone } from "./support/player.js";
import { suite } from "./support/suite.js";

const winForX = "a3 a1 b3 b1 c3";

async function signIn(player, name) {
  await player.go("#players");
  await player.type("Your name", name);
  await player.press("That's me");
  await player.button(name).waitFor();
}

/** Where the board points. */
function advised({ page }) {
  return page.locator("g.advised").first().getAttribute("data-cell");
}

/** Follows "Show the move" until `goal` can be pressed, and returns the moves. */
async function follow(player, goal) {
  const [show, done] = ["Show the move", goal].map((name) => player.button(name));
  const enabled = player.page.locator(":not([aria-disabled=true])");
  const played = [];
  for (;;) {
    await show.and(enabled).or(done.and(enabled)).first().waitFor();
    if (await done.and(enabled).count()) return played;
    await player.press("Show the move");
    played.push(await advised(player));
    await player.place(played.at(-1));
    await player.page.locator("g.advised").waitFor({ state: "detached" });
  }
}

function defineLocalTests(test, visit) {
  test("two people play each game, and it is there after a reload", async () => {
    const ann = await visit();
    for (const [game, cells, pieces] of [
      ["classic", "b2 a1", "a1 o, b2 x"],
      ["nine-in-one", "e5 d4", "d4 o, e5 x"],
      ["ultimate", "e5 d6", "d6 o, e5 x"],
      ["gomoku", "h8 o15", "h8 x, o15 o"],
      ["7x6k4-exact", "a1 g6", "a1 x, g6 o"],
      ["1000x1000k5", "sg501 sh502", "sg501 x, sh502 o"],
    ]) {
      await ann.start(game);
      await ann.place(cells);
      await ann.page.reload();
      await ann.shows(pieces);
    }
    await ann.start("misere");
    await ann.place(winForX);
    assert.equal(await ann.result(), "o");
  });

  test("renju marks a forbidden cell, shows why, and plays nothing there", async () => {
    const ann = await visit();
    await ann.start("renju");
    await ann.place("f8 a1 g8 a3 h9 a5 h10 a7");
    await ann.page.locator(".foul[data-cell=h8]").waitFor({ state: "attached" });
    for (let tap = 0; tap < 2; tap += 1) await ann.tap(ann.cell("h8"));
    await ann.sees("it would make two open threes");
    assert.equal(await ann.page.locator(".foul-line").count(), 2);
    await ann.place("b1");
    await ann.page.locator(".foul").first().waitFor({ state: "detached" });
  });

  test("a computer opens swap2, and the choice and the clocks outlive a reload", async () => {
    const ann = await visit();
    await ann.go("#new/gomoku");
    await ann.choose("How does it begin?", "Swap2");
    await ann.press("Who begins?", "With a clock");
    await ann.choose("Who places the first three stones?", "The other player");
    await ann.choose("Clock", "5+3");
    await ann.press("Start", "Take Black");
    await ann.reaches(4);
    await ann.page.reload();
    await ann.press("Go on");
    await ann.page.locator(".player.near.x .clock[data-running]").waitFor();
    await ann.press("Pause");
    await ann.sees("The game is paused.");
    assert.equal(await ann.page.locator(".clock[data-running]").count(), 0);
  });

  test("every computer player answers, and the engines have their weights", async () => {
    const ann = await visit();
    const levels = "random defensive easy medium hard skilled expert master".split(" ");
    const matches = levels.map((level) => ["classic", level, "a1"]);
    for (const [game, level, cell] of [
      ...matches,
      ["ultimate", "expert", "e5"],
      ["gomoku", "expert", "h8"],
    ]) {
      await ann.start(game, level);
      await ann.place(cell);
      await ann.reaches(2);
      await ann.sees(characters[level], ".player.far");
    }
  });

  test("a level can be picked, and Match me follows a guest's losses across a reload", async () => {
    const ann = await visit();
    await ann.go("#new/gomoku");
    await ann.choose("Or the ladder", "Pick a level");
    await ann.press("Level 13");
    await ann.sees("In strength between Fox and Owl.");
    await ann.press("Start");
    await ann.sees("Level 13", ".player.far");

    await ann.go("#new/gomoku");
    await ann.choose("Or the ladder", "Match me");
    await ann.press("Who begins?");
    await ann.tap(ann.page.locator("[name=mark]").first());
    await ann.press("Start");
    await ann.sees("Level 8", ".player.far");
    await ann.place("h8");
    await ann.reaches(2);
    await ann.page.reload();
    await ann.press("Resign", "Resign");
    await ann.sees("Your next game is against level 7.");
    await ann.press("Play again");
    await ann.sees("Level 7", ".player.far");
  });

  test("a hint finds the win, undo takes a move back, and a series is scored", async () => {
    const ann = await visit();
    await ann.start("classic", "", { "How many games?": "Best of three" });
    await ann.place("a3 a1 b3 b1 c2");
    await ann.press("Undo");
    await ann.shows("a1 o, a3 x, b1 o, b3 x");
    await ann.press("Hint");
    assert.equal(await advised(ann), "c3");
    await ann.place("c3");
    await ann.press("Next game");
    await ann.sees("game 2 of 3", "h1");
    await ann.page.reload();
    await ann.sees("game 2 of 3", "h1");
    const points = (mark) => ann.page.locator(`[data-mark=${mark}] .points`).innerText();
    assert.ok(Number(await points("x")) > Number(await points("o")));
  });

  test("undo calls off the master's thinking", async () => {
    const ann = await visit();
    await ann.start("gomoku", "master");
    const thinking = ann.page.waitForEvent("worker");
    await ann.place("h8");
    const stopped = (await thinking).waitForEvent("close");
    await ann.press("Undo");
    await stopped;
    await ann.shows("");
  });

  test("a review finds the blunder, which can be tried again", async () => {
    const ann = await visit();
    await ann.start();
    await ann.place("b2 b3 a3 a2 c1");
    await ann.press("Review");
    await ann.sees("X: no mistakes. O: 1 big mistake.");
    await ann.shows("b2 x, b3 o");
    for (const part of [".board", ".steps", ".graph", ".moves", ".commands"])
      assert.ok(await ann.hasInSight(ann.page.locator(part)), part);
    await ann.press("Try it again");
    await ann.shows("b2 x");
    await ann.place("a1");
    await ann.reaches(3);
  });

  test("the browser's Back closes a review, and a closed review leaves no step behind", async () => {
    const ann = await visit();
    await ann.start();
    await ann.place("b2 b3 a3 a2 c1");
    await ann.press("Review");
    await ann.sees("Review", "h1");
    await ann.page.goBack();
    await ann.page.locator(".ending").waitFor();

    await ann.press("Review", "Back", "Review", "Back");
    await ann.page.locator(".ending").waitFor();
    await ann.press("Review", "More", "Analyse");
    await ann.sees("Analysis board", "h1");
    await ann.page.goBack();
    await ann.button("Review").waitFor();
    await ann.page.goBack();
    await ann.page.locator(".board").waitFor({ state: "detached" });
  });

  test("the analysis board ranks moves, reads a position and keeps it in its address", async () => {
    const ann = await visit();
    await ann.press("Learn", /^Analysis board/);
    await ann.go("#analysis/classic/");
    await ann.press("More", "Paste or open");
    await ann.type("Moves, a link, or a whole record", "a3 a1 b3 b1");
    await ann.press("Read it");
    await ann.sees("c3", ".best .button:first-of-type");
    await ann.page.getByRole("img", { name: "Who is ahead: X wins within 1 move" }).waitFor();
    await ann.page.reload();
    await ann.press(/^c3/);
    await ann.sees("Tap the move again");
    await ann.press(/^c3/);
    await ann.shows("a1 o, a3 x, b1 o, b3 x, c3 x");
  });

  test("a puzzle counts once it is solved unaided, and a lesson goes on", async () => {
    const ann = await visit();
    await signIn(ann, "Ann");
    await ann.go("#puzzle/ultimate/2/1");
    const solution = await follow(ann, "Next puzzle");
    await ann.sees("0 of 30 solved");
    await ann.page.reload();
    for (const cell of solution) {
      await ann.page.locator(".button:not([aria-disabled=true])", { hasText: "Show" }).waitFor();
      await ann.place(cell);
    }
    await ann.press("Next puzzle");
    await ann.sees("Puzzle 2", "h1");
    await ann.page.reload();
    await ann.sees("1 of 30 solved");

    await ann.go("#lesson/gomoku");
    await follow(ann, "Go on");
    const task = await ann.page.locator(".status").innerText();
    await ann.press("Go on");
    await ann.page.locator(".status", { hasNotText: task }).waitFor();
  });

  test("profiles earn points, and the ranking goes out and comes in as dat.txt", async () => {
    const ann = await visit();
    await signIn(ann, "Żaneta");
    await ann.go("#new/classic/two");
    await ann.type("Your friend's name", "Ola");
    await ann.start();
    await ann.place(winForX);
    await ann.go("#ranking");
    await ann.upload("dat.txt", "\ufeffJan:9000\r\n");
    await ann.sees("9000", ".entry:first-child");
    assert.match(await ann.download("Export"), /^Jan:9000\n/);

    await ann.press(/Żaneta/);
    await ann.sees("Wins", "table");
    await ann.type("New nickname", "Zofia");
    await ann.press("Rename");
    await ann.sees("Zofia", "h1");
    await ann.press("Delete", "Delete");
    await ann.sees("Ranking", "h1");
    await ann.page.reload();
    await ann.sees("Jan");
    assert.equal(await ann.button(/Zofia/).count(), 0);
  });

  test("a saved game is continued, exported, deleted and imported again", async () => {
    const ann = await visit();
    await ann.start();
    await ann.place("a3 a1 b3");
    await ann.press("Menu", "Continue");
    await ann.place("b1 c3");
    await ann.press("Menu", "My games", /^Classic/, "Share");
    const record = await ann.download("SGF");
    await ann.press("More", "Delete", "Delete");
    await ann.sees("There are no saved games.");
    await ann.upload("notes.sgf", "(;FF[4");
    await ann.sees("notes.sgf", "#notice");
    await ann.upload("game.sgf", record);
    await ann.press("Dismiss", /^Classic/);
    await ann.reaches(5);
    assert.deepEqual(await ann.moves(), winForX.split(" "));
  });

  test("online play is explained and not offered", async () => {
    const ann = await visit();
    await ann.press(/^Play a friend/);
    await ann.sees("Playing online needs a Noughts server");
    assert.equal(await ann.button("Online game").count(), 0);
  });
}

for (const [name, device] of Object.entries({ phone, laptop })) {
  suite(
    `offline, on a ${name}`,
    (stage, test) => defineLocalTests(test, () => stage.visitOffline(device)),
    () => new FileHost(),
  );
}
