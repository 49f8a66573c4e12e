import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Not a secure context, like an address on a home network, though it leads to 127.0.0.1. */
export const homeNetworkHost = "noughts.test";

/** The first of `names` that is installed. */
export function findProgram(...names) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!path) throw new Error(`There is no ${names[0]} on PATH. ./run-tests installs it.`);
  return path;
}

export function launchBrowser() {
  return chromium.launch({
    // The shell is the same engine, without the cost of a browser's own interface.
    executablePath: findProgram("chromium-headless-shell", "chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${homeNetworkHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}
