// Debian's Firefox and WebKit. Each can open an address, run a script and click a place.

import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { firefox } from "playwright-core";

import { findProgram } from "./browser.js";
import { freePort } from "./server.js";

export async function launchFirefox() {
  const executablePath = findProgram("firefox-esr", "firefox");
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
  return {
    // A page from a host may not go to a file.
    open: (url) =>
      url.startsWith("file:")
        ? page.goto(url)
        : page.evaluate((address) => void (location.href = address), url),
    run: (script, ...values) => page.evaluate(`(${script})(...${JSON.stringify(values)})`),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["--auto-servernum", findProgram("WebKitWebDriver"), `--port=${port}`],
    {
      // Its sandbox cannot start in a container, and there is no GPU.
      env: {
        ...process.env,
        WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1",
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      },
      stdio: "ignore",
      detached: true,
    },
  );
  let base = `http://127.0.0.1:${port}`;
  async function ask(method, path, body) {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  while (!(await ask("GET", "/status").catch(() => false))) {
    if (driver.exitCode !== null)
      throw new Error(`WebKitWebDriver exited with ${driver.exitCode}.`);
    await setTimeout(100);
  }
  base += `/session/${(await ask("POST", "/session", { capabilities: {} })).sessionId}`;
  const run = (script, ...args) =>
    ask("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  return {
    open: (url) => ask("POST", "/url", { url }),
    run,
    click(x, y) {
      const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", x, y }, ...presses];
      return ask("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => ask("DELETE", "").finally(() => process.kill(-driver.pid)),
  };
}
