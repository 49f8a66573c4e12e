import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { builtSite } from "./file_host.js";
import { sourceFolder } from "./server.js";

/** noughts.html alone in a folder, under the name of a second download. It stands in for a host. */
export class OneFile {
  #folder = mkdtempSync(join(tmpdir(), "noughts-pobrane żółwia-"));

  start() {
    const script = join(sourceFolder, "apps/web/site/one_file.js");
    const options = { input: "A licence </pre><b>&amp;", maxBuffer: 1e8 };
    const path = join(this.#folder, "noughts (1).html");
    writeFileSync(path, execFileSync("node", [script, builtSite], options));
    this.url = pathToFileURL(path).href;
    return this;
  }

  stop() {
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
