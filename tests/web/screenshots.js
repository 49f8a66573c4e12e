// Takes the manual's pictures; with --all, every screen in every theme and language, wide and on a
// phone.

import { join } from "node:path";
import { phone } from "./support/player.js";
import { tour } from "./support/screens.js";
import { Stage } from "./support/stage.js";

const [folder, wantsAll] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: node tests/web/screenshots.js FOLDER [--all]");
  process.exit(2);
}

const stage = new Stage();

/** `fileFor` names a screen's picture, or gives nothing to leave it out. */
async function take(options, fileFor) {
  await tour(stage, options, async (screen, { page }) => {
    const file = fileFor(screen);
    if (file) await page.screenshot({ path: join(folder, `web-${file}.png`) });
  });
  await stage.clear();
}

async function takeAll() {
  for (const theme of ["classic", "forest", "contrast"]) {
    for (const language of ["en", "pl"]) {
      for (const [size, device] of Object.entries({ wide: {}, phone })) {
        const options = { stored: { theme, language }, ...device };
        await take(options, (screen) => `${size}-${theme}-${language}-${screen}`);
      }
    }
  }
}

try {
  await stage.start();
  if (wantsAll) await takeAll();
  else
    await take(
      { viewport: { width: 1100, height: 830 } },
      (screen) => ["lobby", "ultimate"].includes(screen) && screen,
    );
} finally {
  await stage.stop();
}
