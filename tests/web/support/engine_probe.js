// Gives the page's own worker a search of a fixed size, to compare with the native engine's.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { programs } from "./server.js";

/** For `prepare` of `Player.open`. */
export function watchWorkers(page) {
  return page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        window.workerScript = script;
      }

      postMessage(assignment) {
        window.assignment = assignment;
        super.postMessage(assignment);
      }
    };
  });
}

/** Has the analysis board fetch the game's weights, and then leaves it. */
export async function loadEngine(player, game) {
  await player.go(`#analysis/${game}/e5`);
  await player.page.locator(".best .button").first().waitFor();
  await player.go("");
  await player.page.locator(".home").waitFor();
}

/** Returns {cell, ms}. */
export function searchInPage({ page }, game, moves, nodes) {
  return page.evaluate(
    async (job) => {
      const worker = (window.probe ??= new Worker(window.workerScript));
      const start = performance.now();
      worker.postMessage({ ...window.assignment, job });
      const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
      return { ...data.answer, ms: performance.now() - start };
    },
    { name: "measure", game, moves, nodes },
  );
}

/** Returns {cell, ms}, which includes the program's start. */
export function searchNatively(game, moves, nodes) {
  const words = [
    "move",
    "--game",
    game,
    "--player",
    "master",
    "--seed",
    1,
    "--nodes",
    nodes,
    moves,
  ];
  const start = performance.now();
  const cell = execFileSync(join(programs, "noughts"), words, { encoding: "utf8" }).trim();
  return { cell, ms: performance.now() - start };
}

export const positions = {
  ultimate: ["e5d6b8", "e5d6b8e6e8f6g9a9", "e5d6b8e6e8f6g9a9c7g1a2a4c1i3", "a1b2d5c4g3b8f5g6c9i7"],
  gomoku: ["h8h9j10", "h8i9j7g10", "h8g9j9f7k6", "c3h8l12g7m4"],
};
