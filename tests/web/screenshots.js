// Takes the manual's pictures; with --all, every screen in every theme and language, at four
// sizes.

import { join } from "node:path";
import { phone, smallPhone } from "./support/player.js";
import { tour } from "./support/screens.js";
import { Stage } from "./support/stage.js";

const [folder, wantsAll] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: node tests/web/screenshots.js FOLDER [--all]");
  process.exit(2);
}

const devices = {
  small: smallPhone,
  phone: { ...phone, viewport: { width: 390, height: 844 } },
  laptop: { viewport: { width: 1366, height: 768 } },
  large: { viewport: { width: 1920, height: 1080 } },
};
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
  for (const theme of ["classic", "dark", "forest", "contrast"]) {
    for (const language of ["en", "pl"]) {
      for (const [size, device] of Object.entries(devices)) {
        const options = { stored: { theme, language }, ...device };
        await take(options, (screen) => `${size}-${theme}-${language}-${screen}`);
      }
    }
  }
}

async function takeManuals() {
  const viewport = { width: 1280, height: 700 };
  const newcomer = await stage.visit("", { viewport: { ...viewport, height: 640 } });
  await newcomer.page.locator(".tiles").waitFor();
  await newcomer.page.screenshot({ path: join(folder, "web-lobby.png") });
  await take({ viewport }, (screen) => screen === "ultimate" && screen);
}

try {
  await stage.start();
  if (wantsAll) await takeAll();
  else await takeManuals();
} finally {
  await stage.stop();
}
