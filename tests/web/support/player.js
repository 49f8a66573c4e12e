import { readFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";

export const patienceMs = Number(process.env.NOUGHTS_PATIENCE_MS ?? 60_000);
/** A little more than the page takes for a double tap. */
const doubleTap = { ms: 550, pixels: 30 };

export const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const smallPhone = { ...phone, viewport: { width: 375, height: 553 } };
export const laptop = { viewport: { width: 1280, height: 585 } };

/** The computer players' names on the screen. */
export const characters = {
  random: "Chick",
  easy: "Bunny",
  defensive: "Turtle",
  medium: "Puppy",
  hard: "Bear",
  skilled: "Fox",
  expert: "Owl",
  master: "Dragon",
};

/** Without the invisible marks that fence names. */
export function plain(text) {
  return text.replace(/\u200e/g, "");
}

/** A person at a browser of their own, who does only what the page offers. */
export class Player {
  /** Uncaught errors, breaches of the security policy, and requests to other origins. */
  faults = [];
  #hasTouch;
  #lastTap = { x: 0, y: 0, time: 0 };

  /** `stored` is what the browser's localStorage holds at first. */
  static async open(browser, url, { stored = {}, prepare, ...options } = {}) {
    const { origin } = new URL(url);
    const localStorage = Object.entries(stored).map(([key, value]) => ({
      name: `noughts.${key}`,
      value: JSON.stringify(value),
    }));
    const context = await browser.newContext({
      viewport: { width: 1000, height: 700 },
      locale: "en-GB",
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(patienceMs);
    if (localStorage.length > 0) {
      await context.addInitScript((entries) => {
        for (const { name, value } of entries) window.localStorage[name] ??= value;
      }, localStorage);
    }
    const player = new Player(await context.newPage(), origin, options.hasTouch);
    await prepare?.(player.page);
    await player.page.goto(url);
    return player;
  }

  /** Another tab of the same browser, at the same address. */
  async duplicate() {
    const url = this.page.url();
    const twin = new Player(
      await this.page.context().newPage(),
      new URL(url).origin,
      this.#hasTouch,
    );
    this.twin = twin;
    await twin.page.goto(url);
    return twin;
  }

  constructor(page, origin, hasTouch = false) {
    this.page = page;
    this.#hasTouch = hasTouch;
    const checkOrigin = (url) => {
      if (new URL(url.replace(/^ws/, "http")).origin !== origin) this.faults.push(url);
    };
    page.on("request", (request) => checkOrigin(request.url()));
    page.on("websocket", (socket) => checkOrigin(socket.url()));
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      const isNetworks = /^(Failed to load resource|WebSocket connection)/.test(message.text());
      if (message.type() === "error" && !isNetworks) this.faults.push(message.text());
    });
  }

  close() {
    return this.page.context().close();
  }

  get gameId() {
    return this.page.url().split("/").at(-1);
  }

  /** A button or a link, in the dialog if one is open. With a pattern, the first that fits. */
  button(name) {
    const scope = this.page.locator("dialog[open], #page:not(:has(dialog[open]))");
    const named = (role) => scope.getByRole(role, { name, exact: true });
    return named("button").or(named("link")).first();
  }

  /** By finger or mouse, and never so soon that it would be half of a double tap. */
  async tap(locator) {
    const { x, y, width, height } = await locator.evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      return element.getBoundingClientRect().toJSON();
    });
    const [last, middle] = [this.#lastTap, { x: x + width / 2, y: y + height / 2 }];
    if (Math.hypot(middle.x - last.x, middle.y - last.y) < doubleTap.pixels)
      await setTimeout(Math.max(0, last.time + doubleTap.ms - Date.now()));
    await (this.#hasTouch ? locator.tap() : locator.click());
    this.#lastTap = { ...middle, time: Date.now() };
  }

  async press(...names) {
    for (const name of names) await this.tap(this.button(name));
  }

  async choose(question, answer) {
    const option = this.page
      .getByRole("group", { name: question, exact: true })
      .getByRole("radio", { name: answer, exact: true });
    await this.tap(option);
  }

  /** Presses buttons, and returns the text of the file that the last one gives. */
  async download(...names) {
    const coming = this.page.waitForEvent("download");
    await this.press(...names);
    return readFile(await (await coming).path(), "utf8");
  }

  upload(name, contents) {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
    return this.page.locator("[type=file]").last().setInputFiles(file);
  }

  /** As an edit of the address does, but without loading the page again. */
  go(route) {
    return this.page.evaluate(async (path) => {
      const before = document.querySelector("#page > :is(.sheet, .table)");
      history.pushState(null, "", location.protocol === "file:" ? path : `./${path}`);
      dispatchEvent(new PopStateEvent("popstate"));
      while (before?.isConnected) await new Promise((resolve) => window.setTimeout(resolve, 5));
    }, route);
  }

  /** Presses keys, with spaces between their names. */
  async keys(list) {
    for (const key of list.split(" ")) await this.page.keyboard.press(key);
  }

  type(label, text) {
    return this.page.getByLabel(label, { exact: true }).fill(text);
  }

  /** Waits until `selector` shows `text`. */
  async sees(text, selector = "#page") {
    const isShown = ([wanted, where]) =>
      [...document.querySelectorAll(where)].some((element) =>
        element.innerText.replace(/\u200e/g, "").includes(wanted),
      );
    await this.page.waitForFunction(isShown, [text, selector]).catch(async (cause) => {
      const shown = await this.page.locator(selector).allInnerTexts();
      throw new Error(`Expected "${text}" in ${selector}, which shows:\n${shown}`, { cause });
    });
  }

  /** Waits until a screen reader has been told `text`. */
  hears(text) {
    return this.sees(text, "#announcements");
  }

  /** `game` is a game's name, such as "ultimate" or "7x6k4". */
  async pickGame(game) {
    const [isCustom, width, height, length, exact] =
      /^(\d+)x(\d+)k(\d+)(-exact)?$/.exec(game) ?? [];
    const title = { "nine-in-one": "9 in 1", misere: "Misère" }[game];
    const capitalised = game[0].toUpperCase() + game.slice(1);
    await this.choose("Which game?", isCustom ? "Custom board" : (title ?? capitalised));
    if (!isCustom) return;
    await this.type("Width", width);
    await this.type("Height", height);
    await this.type("How many in a row", length);
    if (exact) await this.choose("Rules", "Exact length only");
  }

  /** Starts a game on this device as X, who begins. With no `opponent`, two people play. */
  async start(game = "classic", opponent = "", choices = {}) {
    await this.go("#new/");
    await this.pickGame(game);
    await this.choose("Who with?", opponent ? "The computer" : "A friend beside me");
    if (opponent) await this.choose("Which opponent?", characters[opponent]);
    await this.press("Who begins?");
    await this.choose("How many games?", "One game");
    const pick = (key) => this.page.locator(`[name=${key}]`).first();
    for (const key of ["mark", "first"]) if (await pick(key).count()) await this.tap(pick(key));
    for (const choice of Object.entries(choices)) await this.choose(...choice);
    await this.press("Start");
    await this.atBoard();
  }

  /** Plays cells on this device, with the second tap that a finger needs on a small one. */
  async place(cells) {
    for (const name of cells.split(" ")) {
      await this.tap(this.cell(name));
      const again = /Tap it again|Dotknij ponownie/;
      const isAiming = () => this.page.locator(".status", { hasText: again }).count();
      if (this.#hasTouch && (await isAiming())) await this.cell(name).tap();
      await this.page
        .locator(`.pieces > [data-cell=${name}]:not(.pending)`)
        .waitFor({ state: "attached" });
    }
  }

  /** From the menu or the online form. Returns the link. */
  async invite(game = "classic", name = "") {
    if (!this.page.url().endsWith("#online")) await this.press(/^Play a friend/, "Online game");
    await this.pickGame(game);
    await this.type("Your nickname", name);
    await this.press("Invite a friend");
    return this.page.getByLabel("Send this link").inputValue();
  }

  async join(name = "") {
    await this.type("Your nickname", name);
    await this.press("Join");
    await this.atBoard();
  }

  atBoard() {
    return this.page.locator(".board .ground > *").first().waitFor({ state: "attached" });
  }

  mark() {
    return this.page.locator(".player.near").getAttribute("data-mark");
  }

  cell(name) {
    return this.page.locator(`#cell-${name}`);
  }

  /** The pieces that are drawn, as "b2 x". */
  pieces() {
    return this.page.$$eval(".pieces > *", (pieces) =>
      pieces.map((piece) => `${piece.dataset.cell} ${piece.matches(".x") ? "x" : "o"}`).sort(),
    );
  }

  /** Online, only those that the server has confirmed. */
  moves() {
    return this.page.locator(".moves li").allTextContents();
  }

  /** Waits for at least so many moves. */
  async reaches(ply) {
    if (ply > 0)
      await this.page.locator(`.moves li:nth-child(${ply})`).waitFor({ state: "attached" });
  }

  hasTurn() {
    return this.page.waitForFunction(() => document.title.startsWith("Your turn"));
  }

  /** Waits for the turn, clicks a cell, and waits until the move is confirmed. */
  async play(name) {
    await this.hasTurn();
    const ply = (await this.moves()).length;
    await this.place(name);
    await this.reaches(ply + 1);
  }

  /** Waits for the end: "x", "o" or "draw". */
  async result() {
    await this.page.locator(".ending").waitFor();
    const [winner] = await this.page.locator(".player[data-lit]").all();
    return winner?.getAttribute("data-mark") ?? "draw";
  }

  /** Waits until exactly these pieces are drawn, such as "a1 o, b2 x". */
  async shows(wanted) {
    const isDrawn = (expected) =>
      [...document.querySelectorAll(".pieces > *")]
        .map((piece) => `${piece.dataset.cell} ${piece.matches(".x") ? "x" : "o"}`)
        .sort()
        .join(", ") === expected;
    await this.page.waitForFunction(isDrawn, wanted).catch(async (cause) => {
      throw new Error(`Expected "${wanted}", but the board has "${await this.pieces()}".`, {
        cause,
      });
    });
  }

  /** Whether all of it is in the window, with nothing over its middle. */
  hasInSight(locator) {
    return locator.evaluate((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      const middle = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return isInside && bottom > top && element.contains(middle);
    });
  }
}

/** The two play `cells` in turn. */
export async function alternate(first, second, cells) {
  for (const [index, cell] of cells.split(" ").entries()) {
    await (index % 2 === 0 ? first : second).play(cell);
  }
}
