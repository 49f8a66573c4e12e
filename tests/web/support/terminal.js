import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { end, programs } from "./server.js";

/** `noughts play` on pipes, with a data folder of its own. It ends with the test. */
export class Terminal {
  #program = join(programs, "noughts");
  #environment;
  #child;
  #lines;
  #errors = "";

  constructor(test, flags, environment = {}) {
    const home = mkdtempSync(join(tmpdir(), "noughts-terminal-"));
    this.#environment = { NOUGHTS_HOME: home, ...environment };
    this.#child = spawn(this.#program, ["play", ...flags], {
      env: this.#environment,
      timeout: 120_000,
    });
    this.#child.stderr.on("data", (text) => (this.#errors += text));
    this.#lines = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
    /** Its exit status, and what it wrote to standard error. */
    this.finished = once(this.#child, "close").then(([status]) => [status, this.#errors]);
    test.after(async () => {
      await end(this.#child, "SIGKILL");
      rmSync(home, { recursive: true });
    });
  }

  /** Each word is a line, which waits for its turn. */
  type(words) {
    this.#child.stdin.write(words.replaceAll(" ", "\n") + "\n");
  }

  /** Waits for a line with `text`, and returns the rest of it. */
  async reads(text) {
    for (let line; !(line = await this.#lines.next()).done;) {
      if (line.value.includes(text)) return line.value.split(text)[1];
    }
    throw new Error(`The terminal ended without "${text}". ${this.#errors}`);
  }

  savedGames() {
    const { stdout } = spawnSync(this.#program, ["games", "--json"], { env: this.#environment });
    return String(stdout).split("\n").filter(Boolean).map(JSON.parse);
  }
}
