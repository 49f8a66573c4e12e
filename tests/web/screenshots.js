// Pictures every screen in every theme and language, wide and on a phone.
//
//     node tests/web/screenshots.js FOLDER

import { join } from "node:path";
import { phone } from "./support/player.js";
import { tour } from "./support/screens.js";
import { Stage } from "./support/stage.js";

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: node tests/web/screenshots.js FOLDER");
  process.exit(2);
}

const stage = new Stage();
try {
  await stage.start();
  for (const theme of ["classic", "forest", "contrast"]) {
    for (const language of ["en", "pl"]) {
      for (const [size, device] of Object.entries({ wide: {}, phone })) {
        await tour(stage, { stored: { theme, language }, ...device }, (name, { page }) =>
          page.screenshot({ path: join(folder, `${name}-${theme}-${language}-${size}.png`) }),
        );
        await stage.clear();
      }
    }
  }
} finally {
  await stage.stop();
}
