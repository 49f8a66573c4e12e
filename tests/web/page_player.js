// A real page in Chromium, for tests in other languages to play against.
//
//     node tests/web/page_player.js
//
// Each line of input is a command, and gets one line back: "ok", perhaps with a value, or
// "error REASON", after which it exits with 1. Commands may be sent ahead. It ends with its input.
//
//     create URL GAME [NAME]   ok LINK     Invites a friend. The page is X, and begins
//     join LINK [NAME]         ok MARK     Takes the free seat: x or o
//     play CELL                ok          Waits for its turn, clicks, and waits for the server.
//                                          The cell must be in sight, as on any board up to 19x19
//     wait PLY                 ok CELL...  Waits for at least so many moves, and gives them all
//     result                   ok RESULT   Waits for the end: x, o or draw
//     press LABEL              ok          Waits for a button, such as Accept or Rematch, and presses it
//     see TEXT                 ok          Waits until the page shows this
//     reload                   ok

import { createInterface } from "node:readline";
import { launchBrowser } from "./support/browser.js";
import { Player } from "./support/player.js";

const browser = await launchBrowser();
let player;

const commands = {
  async create(url, game, ...name) {
    player = await Player.open(browser, url);
    return player.invite(game, name.join(" "));
  },
  async join(link, ...name) {
    player = await Player.open(browser, link);
    await player.join(name.join(" "));
    return player.mark();
  },
  async wait(ply) {
    await player.atBoard();
    await player.reaches(Number(ply));
    return (await player.moves()).join(" ");
  },
  async reload() {
    await player.page.reload();
  },
  play: (cell) => player.play(cell),
  result: () => player.result(),
  press: (...label) => player.press(label.join(" ")),
  see: (...text) => player.sees(text.join(" ")),
};

try {
  for await (const line of createInterface(process.stdin)) {
    const [name, ...words] = line.trim().split(/\s+/);
    if (!Object.hasOwn(commands, name)) throw new Error(`There is no command '${name}'.`);
    const value = await commands[name](...words);
    if (player.faults.length > 0) throw new Error(player.faults.join(" "));
    console.log(value ? `ok ${value}` : "ok");
  }
} catch (error) {
  console.log(`error ${error.message.replace(/\s+/g, " ")}`);
  process.exitCode = 1;
}
process.stdin.destroy();
await browser.close();
