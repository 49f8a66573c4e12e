import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const sourceFolder = fileURLToPath(new URL("../../..", import.meta.url));
export const programs = process.env.NOUGHTS_PROGRAMS ?? join(sourceFolder, "build/test/bin");

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Ends a child, and waits until it is gone. */
export async function end(child, signal) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}

/** A real noughts-server on loopback, with a data folder of its own. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), "noughts-web-"));
  port = 0;
  environment = {};
  #flags;
  #child;

  constructor(flags = [], port = 0) {
    this.#flags = flags;
    this.port = port;
  }

  /** After `kill`, it comes back on the same port with the same games. */
  async start() {
    const program = join(programs, "noughts-server");
    this.#child = spawn(program, ["--port", this.port, "--rate-limit", 0, ...this.#flags], {
      env: { ...process.env, NOUGHTS_HOME: this.folder, ...this.environment },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const line = await new Promise((resolve, reject) => {
      createInterface(this.#child.stdout).once("line", resolve);
      this.#child.once("error", reject);
      this.#child.once("exit", (status) => reject(new Error(`The server exited with ${status}.`)));
    });
    this.url = line.replace("Listening on ", "");
    this.port = Number(new URL(this.url).port);
    return this;
  }

  kill() {
    return end(this.#child, "SIGKILL");
  }

  async stop() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  async api(route, body, token) {
    const response = await fetch(`${this.url}/api/${route}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      // A kept connection would not survive `kill`.
      headers: { Connection: "close", ...(token && { Authorization: `Bearer ${token}` }) },
    });
    const answer = await response.json();
    if (!response.ok) throw new Error(`${route}: ${response.status} ${answer.error}`);
    return answer;
  }
}
