// Measures the page in Chromium, beside the native engines: docs/performance.md has the method.
//
//     NOUGHTS_PROGRAMS=build/release/bin node bench/page/figures.js [transfer start tap engines memory]

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

import * as probe from "../../tests/web/support/engine_probe.js";
import { builtSite, FileHost } from "../../tests/web/support/file_host.js";
import { phone } from "../../tests/web/support/player.js";
import { Stage } from "../../tests/web/support/stage.js";

const stage = new Stage();
const sum = (values) => values.reduce((total, value) => total + value, 0);
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
const spread = (values) =>
  `median ${median(values).toFixed(0)} ms, worst ${Math.max(...values).toFixed(0)} ms of ${values.length}`;

const quickest = (searches) => Math.min(...searches.map(({ ms }) => ms));

async function slowDown({ page }) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

async function transfer() {
  const sent = () => `${(sum(stage.server.sent.map(({ size }) => size)) / 1000).toFixed(0)} kB`;
  for (const locale of ["en-GB", "pl-PL"]) {
    stage.server.sent = [];
    const ann = await stage.visit("#play", { locale, serviceWorkers: "block" });
    await ann.atBoard();
    await ann.page.evaluate(() => document.fonts.ready);
    console.log(`A first visit, ${locale}: ${sent()}`);
  }
  const files = readdirSync(builtSite, { recursive: true }).map((name) => join(builtSite, name));
  const sizes = files.map((file) => statSync(file)).filter((file) => file.isFile());
  console.log(`The whole site: ${(sum(sizes.map(({ size }) => size)) / 1000).toFixed(0)} kB`);
}

/** Runs in the page: `window.drawn` settles after the frame that first shows `selector`. */
function awaitFrameWith(selector) {
  window.drawn = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(0);
      });
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

async function start() {
  const ann = await stage.visit("", phone);
  await ann.page.waitForFunction(() => navigator.serviceWorker.controller);
  await ann.start("ultimate");
  await ann.place("e5 d6");
  const address = ann.page.url();
  await ann.page.addInitScript(awaitFrameWith, ".pieces > *");
  const times = [];
  for (let run = 0; run < 9; run++) {
    await ann.page.goto("about:blank");
    await slowDown(ann);
    await ann.page.goto(address, { waitUntil: "commit" });
    await setTimeout(1500);
    times.push(await ann.page.evaluate(() => window.drawn));
  }
  console.log(`A later visit, to the board of a saved game: ${spread(times)}`);
}

async function timeTap({ page }, name) {
  const { x, y, width, height } = await page.locator(`#cell-${name}`).boundingBox();
  const touch = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  // The first tap on so small a cell only aims.
  await touch();
  await setTimeout(300);
  await page.evaluate(awaitFrameWith, `.pieces > [data-cell=${name}]`);
  await page.evaluate(() =>
    addEventListener("pointerup", (event) => (window.up = event.timeStamp)),
  );
  await touch();
  await setTimeout(200);
  return page.evaluate(async () => (await window.drawn) - window.up);
}

async function tap() {
  const cells = [..."adgjm"].flatMap((file) => [2, 6, 10, 14].map((row) => file + row));
  const ann = await stage.visit("", { ...phone, reducedMotion: "no-preference" });
  await ann.start("gomoku", "master");
  await slowDown(ann);
  let times = [];
  for (const name of cells) {
    // These moves lose soon, so each is taken back while the master thinks about it.
    times.push(await timeTap(ann, name));
    await ann.press("Undo");
    await ann.shows("");
  }
  console.log(`A tap that sets the master thinking: ${spread(times)}`);
  await ann.go("#analysis/gomoku/h8");
  await ann.shows("h8 x");
  times = [];
  for (const name of cells) times.push(await timeTap(ann, name));
  console.log(`A tap on the analysis board, in mid-search: ${spread(times)}`);
}

async function engines() {
  const nodes = 1_000_000;
  const ann = await stage.visit("", { prepare: probe.watchWorkers });
  for (const [game, openings] of Object.entries(probe.positions)) {
    await probe.loadEngine(ann, game);
    const [inPage, native] = [[], []];
    for (const moves of openings) {
      const [ours, theirs, ourStart, theirStart] = [[], [], [], []];
      for (let round = 0; round < 5; round++) {
        ours.push(await probe.searchInPage(ann, game, moves, nodes));
        theirs.push(probe.searchNatively(game, moves, nodes));
        ourStart.push(await probe.searchInPage(ann, game, moves, 1));
        theirStart.push(probe.searchNatively(game, moves, 1));
      }
      inPage.push({ ...ours[0], ms: quickest(ours) - quickest(ourStart) });
      native.push({ ...theirs[0], ms: quickest(theirs) - quickest(theirStart) });
    }
    const searched = nodes * inPage.length;
    const [own, peer] = [inPage, native].map((all) => searched / sum(all.map(({ ms }) => ms)));
    const same = inPage.filter(({ cell }, index) => cell === native[index].cell).length;
    console.log(
      `${game}: ${own.toFixed(0)}k nodes/s against ${peer.toFixed(0)}k natively`,
      `(${((100 * own) / peer).toFixed(0)}%); the same move in ${same} of ${native.length}`,
    );
  }
}

/** The highest proportional set size of the page's process, which holds its worker too. */
async function peakMegabytes(during) {
  const session = await stage.browser.newBrowserCDPSession();
  let peak = 0;
  const sample = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    for (const { id } of processInfo.filter(({ type }) => type === "renderer")) {
      const [, size] = /Pss:\s*(\d+)/.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"));
      peak = Math.max(peak, size / 1000);
    }
  };
  const timer = setInterval(() => sample().catch(() => {}), 100);
  await during();
  clearInterval(timer);
  return peak.toFixed(0);
}

async function memory() {
  for (const game of ["ultimate", "gomoku", "1000x1000k5"]) {
    const ann = await stage.visit("", phone);
    const peak = await peakMegabytes(async () => {
      await ann.start(game, "master");
      for (let ply = 2; ply <= 12; ply += 2) {
        await ann.press("Hint");
        await ann.place(await ann.page.locator("g.advised").getAttribute("data-cell"));
        await ann.reaches(ply);
      }
      await ann.press("Resign", "Resign", "Review");
      await ann.page.locator(".graph").waitFor();
    });
    console.log(`Memory, a game of ${game} with hints and a review: ${peak} MB`);
    await stage.clear();
  }
}

const measures = { transfer, start, tap, engines, memory };
await stage.start(new FileHost());
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measures)) {
    await measures[name]();
    await stage.clear();
  }
} finally {
  await stage.stop();
}
