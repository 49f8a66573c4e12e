const patienceMs = 60_000;

export const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** Without the invisible marks that fence names. */
export function plain(text) {
  return text.replace(/[\u2068\u2069]/g, "");
}

/** A person at a browser of their own, who does only what the page offers. */
export class Player {
  /** Uncaught errors, breaches of the security policy, and requests to other origins. */
  faults = [];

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
    const player = new Player(await context.newPage(), origin);
    await prepare?.(player.page);
    await player.page.goto(url);
    return player;
  }

  constructor(page, origin) {
    this.page = page;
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

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  choose(question, answer) {
    return this.page
      .getByRole("group", { name: question, exact: true })
      .getByRole("radio", { name: answer, exact: true })
      .check();
  }

  type(label, text) {
    return this.page.getByLabel(label, { exact: true }).fill(text);
  }

  /** Waits until `selector` shows `text`. */
  async sees(text, selector = "main") {
    const isShown = ([wanted, where]) =>
      [...document.querySelectorAll(where)].some((element) =>
        element.innerText.replace(/[\u2068\u2069]/g, "").includes(wanted),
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
    await this.page.locator(`.tiles [value="${isCustom ? "custom" : game}"]`).check();
    if (!isCustom) return;
    await this.type("Width", width);
    await this.type("Height", height);
    await this.type("How many in a row", length);
    if (exact) await this.choose("Rules", "Exact length only");
  }

  /** From the menu. Returns the link. */
  async invite(game = "classic", name = "") {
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
    return this.page.locator(".board .lines[d]").first().waitFor({ state: "attached" });
  }

  mark() {
    return this.page.locator(".seat.near").getAttribute("aria-label");
  }

  cell(name) {
    return this.page.locator(`#cell-${name}`);
  }

  /** The pieces that are drawn, as "b2 x". */
  pieces() {
    return this.page.$$eval(".pieces > g", (pieces) =>
      pieces
        .map((piece) => `${piece.dataset.cell} ${piece.querySelector(".x") ? "x" : "o"}`)
        .sort(),
    );
  }

  /** The moves that the server has confirmed. */
  async moves() {
    const items = await this.page.locator(".moves li").allTextContents();
    return items.map((item) => item.split(" ")[0]);
  }

  /** Waits for at least so many moves. */
  async reaches(ply) {
    if (ply > 0) await this.page.locator(`.moves li:nth-child(${ply})`).waitFor();
  }

  hasTurn() {
    return this.page.waitForFunction(() => document.title === "Your turn! · Noughts");
  }

  /** Waits for the turn, clicks a cell, and waits until the move is confirmed. */
  async play(name) {
    await this.hasTurn();
    const ply = (await this.moves()).length;
    await this.cell(name).click();
    await this.reaches(ply + 1);
  }

  /** Waits for the end: "x", "o" or "draw". */
  result() {
    return this.page.locator(".play-area:not([data-result=open])").getAttribute("data-result");
  }
}

/** The two play `cells` in turn. */
export async function alternate(first, second, cells) {
  for (const [index, cell] of cells.split(" ").entries()) {
    await (index % 2 === 0 ? first : second).play(cell);
  }
}
