import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Not a secure context, like an address on a home network, though it leads to 127.0.0.1. */
export const homeNetworkHost = "noughts.test";

export function findProgram(name, moreFolders = []) {
  for (const folder of [...process.env.PATH.split(delimiter), ...moreFolders]) {
    try {
      accessSync(join(folder, name), constants.X_OK);
      return join(folder, name);
    } catch {
      continue;
    }
  }
  throw new Error(`There is no ${name} on PATH. ./run-tests installs it.`);
}

export function launchBrowser() {
  return chromium.launch({
    executablePath: findProgram("chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${homeNetworkHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}
