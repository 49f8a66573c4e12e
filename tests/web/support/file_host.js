import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { sourceFolder } from "./server.js";

export const builtSite = join(sourceFolder, "build/page/site");

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The plainest web host: under a path, with no compression and no header but the type. */
export class FileHost {
  static path = "/some/where/";

  folder = builtSite;
  /** Each file that was sent, as {name, size}. */
  sent = [];
  /** Names that are answered with an error. */
  refused = /^$/;
  #port = 0;
  #server;

  /** After `stop`, it comes back on the same port. */
  async start() {
    this.#server = createServer((request, response) => this.#answer(request, response));
    await once(this.#server.listen(this.#port, "127.0.0.1"), "listening");
    this.#port = this.#server.address().port;
    this.url = `http://127.0.0.1:${this.#port}${FileHost.path}`;
    return this;
  }

  async stop() {
    if (!this.#server.listening) return;
    this.#server.close().closeAllConnections();
    await once(this.#server, "close");
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const name = pathname.slice(FileHost.path.length) || "index.html";
    const isOffered = pathname.startsWith(FileHost.path) && !this.refused.test(name);
    const body = isOffered && (await readFile(join(this.folder, name)).catch(() => false));
    if (!body) return response.writeHead(404).end("Not found");
    this.sent.push({ name, size: body.length });
    const type = types[extname(name)] ?? "application/octet-stream";
    return response.writeHead(200, { "Content-Type": type }).end(body);
  }
}
