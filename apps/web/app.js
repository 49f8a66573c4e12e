// Starts the core, and joins it to the browser.

import { base, followHistory, goToAddress, showAddress } from "./bridge/address.js";
import { isOneFile } from "./bridge/assets.js";
import { compileCore } from "./bridge/compile.js";
import { Driver } from "./bridge/driver.js";
import { Errands } from "./bridge/errands.js";
import { allKept, keep } from "./bridge/kept.js";
import { instantiate, textOf } from "./bridge/module.js";
import { prepareForOffline, takeNewVersion } from "./bridge/offline.js";
import { RowStore } from "./bridge/rows.js";
import { Surroundings } from "./bridge/surroundings.js";
import { Thinker } from "./bridge/thinker.js";
import { translate } from "./bridge/words.js";
import { announce, download, showProblem } from "./view/effects.js";
import { throwConfetti } from "./view/confetti.js";
import { addStyles } from "./view/look.js";
import { showReport } from "./view/page.jsx";
import { guardAgainstSecondTaps } from "./view/second_tap.js";
import { playSound } from "./view/sounds.js";

/** @import { Command, Effect, Look, Report } from "./bridge/protocol.js" */

/**
 * @param {Promise<Blob>} packedCore
 * @param {(error: unknown) => void} crashed
 */
export async function start(packedCore, crashed) {
  const compiling = compileCore(packedCore);
  addStyles();
  const surroundings = new Surroundings();
  const [module, store, language] = await Promise.all([
    compiling,
    RowStore.open(),
    surroundings.loadLanguage(),
  ]);
  const core = await instantiate(module, {
    translate: (pattern, count) => translate(textOf(pattern), Math.abs(Number(count))),
  });
  const driver = new Driver(core, store, {
    reported,
    crashed,
  });
  const errands = new Errands(new Thinker(module), (reply) => driver.send(reply));
  let isAtRest = false;

  /**
   * @param {Report} report
   * @param {Command} cause
   */
  function reported(report, cause) {
    showAddress(report);
    showReport(report, {
      act: (key, value, file) =>
        driver.send({ type: "act", visit: report.visit, key, value }, file),
      awaitFrame: () => driver.awaitFrame(),
      describe: (cells) => driver.describe(cells),
      pressed: cause.type === "act" ? cause.key : undefined,
    });
    report.effects?.forEach((effect) => carryOut(effect, report.look));
    isAtRest = Boolean(report.isAtRest && !report.notices && !store.trouble);
    updateIfAtRest();
  }

  /**
   * @param {Effect} effect
   * @param {Look} look
   */
  function carryOut(effect, look) {
    switch (effect.kind) {
      case "keep":
        keep(effect.name, effect.value);
        return effect.name === "language" && surroundings.followLanguage();
      case "announce":
        return announce(effect.lines);
      case "celebrate":
        return look.isCalm || throwConfetti(look);
      case "sound":
        return playSound(effect.name);
      case "showProblem":
        return showProblem();
      case "install":
        return surroundings.install();
      case "download":
        return download(effect.name, effect.hex);
      default:
        return errands.run(effect);
    }
  }

  async function updateIfAtRest() {
    await driver.idle;
    if (isAtRest) takeNewVersion();
  }

  guardAgainstSecondTaps();
  followHistory((order) => driver.send(order));
  addEventListener("storage", () => driver.send({ type: "wake", kept: allKept() }));
  addEventListener("storage", () => surroundings.followLanguage());
  // A page that was frozen, or kept for Back, has missed its timers and the other tabs' news.
  document.addEventListener("visibilitychange", () =>
    driver.send({ type: "wake", kept: allKept(), surroundings: { isHidden: document.hidden } }),
  );
  const started = driver.send({
    ...goToAddress(),
    kept: allKept(),
    surroundings: {
      base,
      isHidden: document.hidden,
      isUnencrypted: !isSecureContext,
      ...language,
      ...surroundings.preferences,
    },
  });
  surroundings.watch((news) => driver.send({ type: "wake", surroundings: news }));
  await started;
  if (!isOneFile) prepareForOffline(updateIfAtRest);
}
